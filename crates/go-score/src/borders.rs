//! Borders that are still open, which show that a game was not played to its end.

use go_core::{Color, PointSet};

use crate::survey::Survey;

/// The neutral regions that are too roomy to be dame.
pub(crate) fn open_borders(survey: &Survey) -> Vec<PointSet> {
    let stones = survey.board.stones(Color::Black) | survey.board.stones(Color::White);
    let open = &survey.neutral - survey.around(&stones);
    survey.neutral.regions().filter(|region| (region & &open).len() > 1).collect()
}
