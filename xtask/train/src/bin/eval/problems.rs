//! Problems: whether the reader finds a move that the source accepts.

use anyhow::{Context, Result};
use go_core::{Game, Move};
use go_notation::gtp;
use go_score::read::{Basis, Outcome, Reader};

use super::shares::Shares;
use go_train::truth::{Goal, Truth};

/// "Sound" is the share of right answers among those that were not called a guess.
pub fn grade(game: &Game, goal: Goal, truth: &Truth, shares: &mut Shares) -> Result<()> {
    let target =
        gtp::parse_point(truth.target.as_ref().context("a problem needs a target")?, game.size())?;
    let (reader, position) = (Reader::new(game.rules()), game.position());
    let reading = match goal {
        Goal::Kill | Goal::Live => reader.group(position, target)?,
        Goal::Capture | Goal::Escape => reader.chain(position, target)?,
    };
    let (task, attempt) = match goal {
        Goal::Kill => ("kill", reading.attack()),
        Goal::Capture => ("capture", reading.attack()),
        Goal::Live => ("live", reading.defence()),
        Goal::Escape => ("escape", reading.defence()),
    };
    let outcome = match attempt.outcome() {
        Outcome::Success => "success",
        Outcome::Ko => "ko",
        _ => "fail",
    };
    let play = gtp::format_move(attempt.key_move().map_or(Move::Pass, Move::Place), game.size());

    // Books name the move and seldom the outcome. Only exact answers, which have a status, fix both.
    let must_match = truth.moves.is_none() || truth.status.is_some();
    let is_right = (!must_match || truth.outcome.as_deref() == Some(outcome))
        && match truth.moves.as_deref() {
            None | Some([]) => must_match || outcome == "fail",
            Some(moves) => outcome != "fail" && moves.contains(&play),
        };
    for task in ["all", task] {
        shares.note(task, "right", is_right);
        shares.note(task, "read", attempt.basis() > Basis::Guess);
        if matches!(task, "kill" | "live") {
            shares.note(task, "certified", attempt.basis() > Basis::Read);
            shares.note(task, "proved", attempt.is_proved());
        }
        if attempt.basis() > Basis::Guess {
            shares.note(task, "sound", is_right);
        }
    }
    Ok(())
}
