//! A count as the commands show it. Here go-score's findings meet go-notation's figures and names.

use go_core::{Color, Game, Move, Point, PointSet};
use go_notation::draw::{Figure, Mark};
use go_notation::{Replay, RuleSet, gtp, sgf};
use go_score::{Alternative, Estimate, Explanation, MarkError, Marks, Scorer, Scoring};

use crate::output::{Stream, Style, WIDTH};

/// A scorer that knows what the record says of the replay's position.
pub(crate) fn scorer<'a>(replay: &'a Replay<'_>) -> Scorer<'a> {
    let node = replay.node();
    let mut later = std::iter::successors(node.first_child(), |node| node.first_child());
    Scorer::new(replay.game())
        .with_territory(node.marked_territory())
        .with_recorded_result(node.info().result().filter(|_| node.ends_game()))
        .with_later_moves(later.any(|node| node.play().is_some_and(|(_, play)| play != Move::Pass)))
}

/// The count, if the record ends at the replay's node and its players got as far as one.
pub(crate) fn if_due(replay: &Replay<'_>) -> Option<Scoring> {
    let scorer = scorer(replay);
    let is_due = replay.node().first_child().is_none() && scorer.reached_count();
    if is_due { scorer.score().ok() } else { None }
}

/// A game in play, as the board stands. Before two passes that is an estimate.
pub(crate) fn in_play(game: &Game, marks: Marks) -> Scoring {
    let scorer = Scorer::new(game).with_marks(marks).with_later_moves(true);
    scorer.score().expect("the marks are of this board")
}

/// Who is ahead, in a line. It is quick enough for every step through a game.
pub(crate) fn lead(game: &Game) -> String {
    explain(&in_play(game, Marks::all_alive(game))).lead()
}

pub(crate) fn explain(scoring: &Scoring) -> Explanation<'_> {
    scoring.explain(|point| gtp::format_point(point, scoring.game().size()))
}

pub(crate) fn explain_error(error: MarkError, game: &Game) -> String {
    match error {
        MarkError::NoStone { point, .. } => {
            format!("there is no stone at {}", gtp::format_point(point, game.size()))
        }
        _ => error.to_string(),
    }
}

/// The territory map, shaded in an estimate.
pub(crate) fn figure(scoring: &Scoring) -> Figure {
    let mut figure = Figure::new(scoring.game().board());
    if let Some(estimate) = scoring.estimate() {
        for (point, owner, percent) in leanings(scoring.game(), estimate) {
            figure.mark([point], Mark::Shade(owner, percent));
        }
    } else {
        for owner in Color::ALL {
            figure.mark(scoring.count().territory(owner), Mark::Territory(owner));
        }
    }
    let added = scoring.added_moves().iter().filter_map(|(_, play)| play.point());
    figure.mark(lost_stones(scoring), Mark::Dead).mark(added, Mark::Circle);
    figure.mark(scoring.marks().seki(), Mark::Square).mark(unsure(scoring), Mark::Triangle);
    figure
}

/// Each point that leans to a player, with how far out of 100.
fn leanings(game: &Game, estimate: &Estimate) -> impl Iterator<Item = (Point, Color, u8)> {
    let shares = game.size().points().into_iter().zip(estimate.ownership_map());
    shares.filter(|&(_, &share)| share != 0).map(|(point, &share)| {
        (point, if share > 0 { Color::Black } else { Color::White }, share.unsigned_abs())
    })
}

/// The dead stones or, in an estimate, those on points that lean to the opponent.
fn lost_stones(scoring: &Scoring) -> PointSet {
    let Some(estimate) = scoring.estimate() else { return scoring.marks().dead().clone() };
    let is_lost = |&(point, owner, _): &(Point, Color, u8)| {
        scoring.game().board().get(point) == Some(owner.opponent())
    };
    leanings(scoring.game(), estimate).filter(is_lost).map(|(point, ..)| point).collect()
}

/// In an open game nearly every stone is unsure, and the shading shows that.
fn unsure(scoring: &Scoring) -> &PointSet {
    let marks = scoring.marks();
    if scoring.estimate().is_some() { marks.unsettled() } else { marks.unsure() }
}

/// The meaning of each symbol that the map uses.
pub(crate) fn legend(scoring: &Scoring, style: Style) -> String {
    let [territory, likely, leaning, dead, stone] = match style.is_colored(Stream::Out) {
        true => ["·", "▪", "·", "×", "●"],
        false => ["b w", "b w", ": '", "x o", "X"],
    };
    let (points, lost) = match scoring.estimate() {
        Some(_) => (format!("{likely}: likely territory   {leaning} leaning"), "likely lost"),
        None => (format!("{territory}: territory"), "dead"),
    };
    let mut entries = vec![points];
    entries.extend((!lost_stones(scoring).is_empty()).then(|| format!("{dead}: {lost}")));
    entries.extend((!scoring.marks().seki().is_empty()).then(|| format!("[{stone}]: seki")));
    entries.extend((!unsure(scoring).is_empty()).then(|| format!("<{stone}>: unsure")));
    entries.extend((!scoring.added_moves().is_empty()).then(|| format!("{{{stone}}}: added")));
    entries.join("   ")
}

/// All that goes below the map.
pub(crate) fn account(scoring: &Scoring, conditions: &str, style: Style) -> String {
    let words = explain(scoring);
    let paragraphs = [
        vec![legend(scoring, style)],
        groups(scoring),
        words.points(),
        [vec![conditions.to_owned()], words.table()].concat(),
        conclusion(scoring),
    ];
    let options = textwrap::Options::new(WIDTH).subsequent_indent("    ");
    let fill = |lines: &Vec<String>| -> String {
        lines.iter().map(|line| textwrap::fill(line, &options) + "\n").collect()
    };
    let filled: Vec<String> = paragraphs.iter().map(fill).filter(|text| !text.is_empty()).collect();
    filled.join("\n")
}

/// The sums and the result in a few lines, for a caption.
pub(crate) fn summary(scoring: &Scoring) -> Vec<String> {
    [explain(scoring).sums().to_vec(), conclusion(scoring)].concat()
}

/// Each group that is not plainly alive, and how to look into one.
pub(crate) fn groups(scoring: &Scoring) -> Vec<String> {
    let words = explain(scoring);
    let stone = words.stone_to_read().map(|stone| gtp::format_point(stone, scoring.game().size()));
    let hint = stone.map(|stone| format!("To read one out: go-cli life INPUT --group {stone}"));
    words.groups().into_iter().chain(hint).collect()
}

fn conclusion(scoring: &Scoring) -> Vec<String> {
    let mut lines = explain(scoring).conclusion(sgf::format_result);
    lines.extend(alternative(scoring).map(|(_, flags)| format!("It would agree with {flags}")));
    lines
}

/// What would make the count agree with the record, and the flags that give that count.
pub(crate) fn alternative(scoring: &Scoring) -> Option<(Alternative, String)> {
    let (other, game) = (scoring.would_agree()?, scoring.game());
    let named = RuleSet::nearest(other.rules());
    if other.rules() != game.rules() && other.rules() == named.rules() {
        return Some((other, format!("--rules {} --komi {}", named.name(), other.komi())));
    }
    // Handicap compensation has no flag of its own, but it is only more komi.
    let excess = scoring.margin() - scoring.recorded_result()?.margin()?;
    Some((other, format!("--komi {}", game.komi() + excess)))
}
