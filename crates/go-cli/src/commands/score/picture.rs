//! The count as a drawing, on the screen or in a file.

use std::path::Path;

use go_notation::draw::Handout;
use go_notation::{Replay, describe};
use go_score::Scoring;

use crate::output::{Failure, Format, Style};
use crate::view::count;

/// The drawing that a file's ending asks for. Any other file gets the record.
pub(super) fn format_of(path: &Path) -> Result<Option<Format>, Failure> {
    if Format::is_unwritable(path) {
        let ending = path.extension().unwrap_or_default().display();
        let advice = "name it .svg or .html, or .sgf for the record";
        return Err(Failure::usage(format!("-o writes no .{ending} file; {advice}")));
    }
    Ok(Format::of_file(path))
}

pub(super) fn draw(scoring: &Scoring, replay: &Replay<'_>, format: Format, style: Style) -> String {
    let (mut figure, conditions) = (count::figure(scoring), describe::conditions(replay));
    if format != Format::Html {
        figure.set_title(&describe::players(replay.node()).unwrap_or_default());
    }
    if format != Format::Text {
        let groups = if format == Format::Html { count::groups(scoring) } else { Vec::new() };
        for note in [groups, vec![conditions.clone()], count::summary(scoring)].concat() {
            figure.add_note(&note);
        }
    }
    match format {
        Format::Text => format.draw(&figure, style) + &count::account(scoring, &conditions, style),
        Format::Html => Handout::of_position(replay, figure).to_html(),
        _ => format.draw(&figure, style),
    }
}
