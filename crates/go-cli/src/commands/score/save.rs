//! Writes a count into its record.

use go_notation::{Record, Replay};
use go_score::{Scoring, Standing};

use crate::driver::GameReport;
use crate::output::{Diagnostic, Failure};

/// A copy of the replay's record with the finishing moves, `TB`, `TW` and `RE`, and any overrides.
/// Of an estimate nothing is saved: whoever read it would take guesses for the players' marks.
pub(super) fn with_count(
    subject: &mut GameReport<'_, '_>,
    record: &Record,
    scoring: &Scoring,
    replay: &Replay<'_>,
) -> Result<Record, Failure> {
    let (mut copy, reading) = (record.clone(), subject.input.reading);
    // A branch may be a game of its own, whose rules and komi are not the main line's.
    if record.main_line().any(|node| node == replay.node()) {
        reading.write_overrides(&mut copy);
    }
    let Some(mut node) = copy.node_mut(replay.node().id()) else { return Ok(copy) };
    if scoring.standing() != Standing::Result {
        reading.write_overrides_at(&mut node);
        let message =
            "the record is saved with no marks or result added, as this is only an estimate";
        subject.warn(Diagnostic::new("no-result-saved", message));
        return Ok(copy);
    }
    let moves = scoring.game().moves().skip(replay.game().move_count());
    let counted = node.add_count(moves, &scoring.territory_to_save());
    let mut node = counted.map_err(|error| Failure::faulty("bad-mark", error))?;
    reading.write_overrides_at(&mut node);

    if !replay.node().ends_game() {
        let message = "the marks are saved, but no result, as the game did not end here";
        subject.warn(Diagnostic::new("no-result-saved", message));
    } else if let Some(old) = node.replace_result(Some(scoring.outcome())) {
        subject.warn(Diagnostic::replaced_result(&old));
    }
    Ok(copy)
}
