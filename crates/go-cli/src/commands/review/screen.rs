//! A review as text.

use go_notation::{Replay, describe};
use go_score::review::Review;

use super::figures;
use crate::output::{Stream, Style, WIDTH};
use crate::view::{self, NARROWEST_PANEL};

const NO_MOMENT: &str = "No move was found that cost more than a few points.";

/// On a terminal the summary comes last, so that it is what stays on the screen.
pub(super) fn text(review: &Review, replay: &Replay<'_>, style: Style) -> String {
    let mut lines: Vec<String> = Vec::new();
    let moments = figures::lettered(review);
    for (figure, text) in moments.flat_map(|(at, it)| figures::of_moment(at, it, replay.game())) {
        let board: Vec<String> = style.draw(&figure, Stream::Out).lines().map(Into::into).collect();
        lines.extend(match WIDTH.saturating_sub(view::indent_after(&board)) {
            room @ NARROWEST_PANEL.. => view::side_by_side(&board, &view::wrapped(&text, room)),
            _ => [view::wrapped(&text, WIDTH), board].concat(),
        });
        lines.push(String::new());
    }
    let (summary, details) = (summary(review, replay), lines.join("\n"));
    match (details.is_empty(), style.out_is_terminal) {
        (true, _) => summary,
        (_, true) => format!("{details}\n{summary}Scroll up for a figure of each.\n"),
        (_, false) => format!("{summary}\n{details}"),
    }
}

fn summary(review: &Review, replay: &Replay<'_>) -> String {
    let (size, node) = (replay.game().size(), replay.node());
    let about = describe::players(node).into_iter().chain(view::recorded_result(node));
    let about = Some(about.collect::<Vec<String>>().join(". ")).filter(|line| !line.is_empty());
    let options = textwrap::Options::new(WIDTH).subsequent_indent("  ");
    let moments = figures::lettered(review).map(|(letter, moment)| {
        let (heading, lesson) =
            (figures::heading(moment, size), &figures::sentences(moment, size)[0]);
        textwrap::fill(&format!("{letter} {heading}, about -{}: {lesson}", moment.cost()), &options)
    });
    let graph = figures::graph(review).to_text().trim_end().to_owned();
    let nothing = review.moments().is_empty().then(|| NO_MOMENT.to_owned());
    about.into_iter().chain([graph]).chain(moments).chain(nothing).map(|line| line + "\n").collect()
}
