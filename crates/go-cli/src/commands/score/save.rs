//! Writes a count into its record.

use go_notation::{Record, Replay};
use go_score::{Scoring, Standing};

use crate::games::GameReport;
use crate::output::{Diagnostic, Failure};

/// A copy of the replay's record with the finishing moves, `TB`, `TW` and `RE`, and any overrides.
pub(super) fn with_count(
    subject: &mut GameReport<'_, '_>,
    record: &Record,
    scoring: &Scoring,
    replay: &Replay<'_>,
) -> Result<Record, Failure> {
    let (mut copy, options) = (record.clone(), subject.input.reading.replay_options());
    // A branch may be a game of its own, whose rules and komi are not the main line's.
    if record.main_line().any(|node| node == replay.node()) {
        copy.set_overrides(&options);
    }
    let Some(node) = copy.node_mut(replay.node().id()) else { return Ok(copy) };
    let moves = scoring.game().moves().skip(replay.game().move_count());
    let counted = node.add_count(moves, &scoring.territory_to_save());
    let mut node = counted.map_err(|error| Failure::faulty("bad-mark", error))?;
    node.set_overrides(&options);

    let is_result = scoring.standing() == Standing::Result;
    if !is_result || !replay.node().ends_game() {
        let cause =
            if is_result { "the game did not end here" } else { "this is only an estimate" };
        let message = format!("the marks are saved, but no result, as {cause}");
        subject.warn(Diagnostic::new("no-result-saved", message));
    } else if let Some(old) = node.replace_result(Some(scoring.outcome())) {
        subject.warn(Diagnostic::replaced_result(&old));
    }
    Ok(copy)
}
