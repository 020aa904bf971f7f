//! Finished games: the dead stones and the margin, and the estimate on the way there.

use anyhow::Result;
use go_core::{Color, Game, PointSet};
use go_score::{Estimate, Scorer};

use super::shares::Shares;
use go_train::games::MarkedGame;
use go_train::truth::{Truth, points};

/// "Dead" means that every stone is right, "margin" that the result is exact, "sure" that nothing
/// was called unsure, and "warned" that something was, in a game whose dead stones are wrong. Where
/// only the margin is known, "warned" is of wrong margins, and takes in what was left unread.
pub fn grade_end(game: &Game, truth: &Truth, shares: &mut Shares) -> Result<()> {
    // Players who marked the stones themselves counted the board as it stood.
    let scorer = Scorer::new(game);
    let scoring =
        if truth.dead.is_some() { scorer.with_finishing(false) } else { scorer }.score()?;
    if let Some(dead) = &truth.dead {
        let (dead, found) = (points(dead, game.size())?, scoring.marks().dead());
        let either = points(truth.either.as_deref().unwrap_or_default(), game.size())?;
        let is_right = ((&dead - found) | (found - &dead)).is_subset(&either);
        let is_sure = scoring.marks().unsure().is_empty();
        shares.note("count", "dead", is_right);
        shares.note("count", "sure", is_sure);
        if !is_right {
            shares.note("count", "warned", !is_sure);
        }
    }
    if let Some(margin) = truth.margin {
        let is_right = scoring.margin().to_f64() == margin;
        shares.note("count", "margin", is_right);
        if !is_right && truth.dead.is_none() {
            let is_sure = scoring.marks().unsure().is_empty() && scoring.unread().is_empty();
            shares.note("count", "warned", !is_sure);
        }
    }
    Ok(())
}

/// Three quarters of the way through. A point that leans to neither player counts as half right.
pub fn grade_estimate(mut game: Game, truth: &Truth, shares: &mut Shares) -> Result<()> {
    let (Some(margin), Some(territory), moves @ 1..) =
        (truth.margin, truth.territory(game.size())?, game.move_count())
    else {
        return Ok(());
    };
    let end = MarkedGame::from_territory(game.clone(), &territory);
    while game.move_count() > moves * 3 / 4 && game.undo().is_some() {}
    let estimate = Estimate::new(&game);

    let owned: PointSet = end.owned(Color::Black) | end.owned(Color::White);
    let credit = |point| match estimate.ownership(point).unwrap_or_default() {
        0.0 => 0.5,
        lean => f64::from((lean > 0.0) == (end.owner(point) == Some(Color::Black))),
    };
    let right: f64 = owned.iter().map(credit).sum();
    let guess = estimate.margin().to_f64();
    shares.add("estimate", "final owner", "%", 100.0 * right / owned.len() as f64);
    shares.add("estimate", "margin off by", "", (guess - margin).abs());
    shares.note("estimate", "winner", guess * margin > 0.0);
    Ok(())
}
