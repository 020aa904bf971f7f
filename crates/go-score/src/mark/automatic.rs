//! Which chains are dead: the steps of marking, in order.
//!
//! A small network proposes a fate for each chain. Benson's test and the reader overrule it wherever
//! they are sure, and the fates are made to agree with each other. Then each verdict is given
//! the reason that was established for it, if any was.

use go_core::{Board, Chain, PointSet, Rules};

use super::readings::{Proposal, ReadGroup, read_groups};
use super::verdict::{Certainty, Life, Reason, Verdict};
use super::{consistency, held_seki, reasons, triple_ko};
use crate::model::odds::{self, OVERWHELMING, Odds, SURE};
use crate::read::life::fate::Fate;
use crate::read::life::fight::has_japanese_rulings;
use crate::shape::benson::Benson;
use crate::shape::borders::open_borders;
use crate::shape::canonical::Canonical;
use crate::shape::connection::parts_at;
use crate::shape::point_map::PointMap;
use crate::shape::survey::Survey;
use crate::tactics::budget::{Budget, Progress};

/// The positions that may be read for one board: about half a second.
const EFFORT: usize = 30_000;
/// A changed fate changes what is safe around it, so the groups are read again, up to this often.
const ROUNDS: usize = 3;

/// A verdict for each of `board.chains()`. They are worked out on the board's canonical form.
pub(crate) fn judge(board: &Board, rules: Rules, progress: Option<Progress<'_>>) -> Vec<Verdict> {
    let canonical = Canonical::of_board(board);
    let on_form = judge_form(canonical.form.board(), rules, progress);
    let verdict = |chain: Chain<'_>| {
        // Of the twins on a symmetric board, the one in most doubt speaks for all.
        let twins = canonical
            .images(chain.stones().first()?)
            .filter_map(|(stone, back)| Some(on_form[stone]?.map_move(back)));
        twins.max_by_key(|verdict| verdict.doubt())
    };
    board.chains().filter_map(verdict).collect()
}

fn judge_form(
    board: &Board,
    rules: Rules,
    progress: Option<Progress<'_>>,
) -> PointMap<Option<Verdict>> {
    let proof = Benson::new(board, rules.allows_suicide());
    let without_liberties = board.chains().filter(|chain| chain.liberty_count() == 0);
    let without_liberties: PointSet = without_liberties.flat_map(Chain::stones).collect();
    let mut odds = odds::estimate(board);
    let mut propose = |change: &dyn Fn(&mut PointMap<Odds>)| {
        change(&mut odds);
        odds.fill(&proof.alive, -OVERWHELMING);
        odds.fill(&(&proof.territory | &without_liberties), OVERWHELMING);
        (consistency::dead_stones(board, &odds), odds.clone())
    };

    let budget = Budget::with_progress(EFFORT, progress);
    let (mut dead, mut odds) = propose(&|_| {});
    let mut groups = Vec::new();
    for _ in 0..ROUNDS {
        groups = read_groups(
            &Proposal { board, rules, dead: &dead, odds: &odds, pass_alive: &proof.alive },
            &budget,
        );
        let proposed = dead;
        (dead, odds) = propose(&|odds| {
            groups.iter().for_each(|group| overrule(board, &proposed, group, odds))
        });
        if dead == proposed {
            break;
        }
    }

    dead -= held_seki::holding_stones(board, &dead, &groups);
    let mut reasons = reasons::explain(board, &dead, &groups, &proof, rules);
    reasons.fill(&(without_liberties & &dead), Reason::NoLiberties);

    // The network has seen few games that stop with a fight still open.
    let open: PointSet = open_borders(&Survey::new(board, &dead)).into_iter().flatten().collect();
    let unsettled = groups.iter().filter(|group| matches!(group.fate, Fate::Unsettled { .. }));
    let inside_unsettled: PointSet =
        unsettled.flat_map(|group| group.stones_inside(board)).collect();
    // Their eyes are the points under stones that may yet live.
    reasons.fill(&(&inside_unsettled - &dead - &proof.alive), Reason::Guessed);
    let proved = proof.alive | proof.territory;
    let mut verdicts = PointMap::new(board.size(), None);
    for chain in board.chains() {
        let stones = chain.stones();
        let Some(stone) = stones.first() else { continue };
        let (is_dead, reason) = (dead.contains(stone), reasons[stone]);
        let is_exposed = !chain.liberties().is_disjoint(&open)
            && matches!(reason, Reason::NotSurrounded | Reason::Guessed);
        let certainty = match if is_dead { odds[stone] } else { -odds[stone] } {
            _ if proved.contains(stone) => Certainty::Proved,
            SURE.. if !is_exposed && !inside_unsettled.contains(stone) => Certainty::Sure,
            _ => Certainty::Unsure,
        };
        let life = if is_dead { Life::Dead } else { Life::Alive };
        let fate = groups.iter().find(|group| group.stones.contains(stone)).map(|group| group.fate);
        let verdict = match fate.filter(|_| certainty != Certainty::Proved) {
            Some(Fate::Unsettled { is_ko, key_move }) => {
                let reason = if is_ko { Reason::HangsOnKo } else { Reason::NextMoveDecides };
                Verdict::new(life, reason, certainty).unsettled(key_move)
            }
            Some(Fate::Doubtful) => Verdict::new(life, Reason::Guessed, Certainty::Unsure),
            Some(Fate::Dies) if !is_dead => {
                Verdict::new(life, Reason::NotSurrounded, Certainty::Unsure)
            }
            Some(Fate::Lives { .. }) if is_dead => Verdict::new(life, reason, Certainty::Unsure),
            _ => Verdict::new(life, reason, certainty),
        };
        verdicts.fill(&stones, Some(verdict));
    }
    if has_japanese_rulings(rules)
        && let Some(ko) = triple_ko::find(board, &dead)
    {
        let ruled = |life, reason| Some(Verdict::new(life, reason, Certainty::Sure));
        verdicts.fill(&ko.with_eye, ruled(Life::Alive, Reason::EyeInTripleKo));
        verdicts.fill(&ko.without, ruled(Life::Dead, Reason::NoEyeInTripleKo));
    }
    verdicts
}

/// A reading that holds whoever moves first overrules the odds on a group.
fn overrule(board: &Board, dead: &PointSet, group: &ReadGroup, odds: &mut PointMap<Odds>) {
    match group.fate {
        Fate::Lives { .. } => odds.fill(&group.stones, -OVERWHELMING),
        Fate::Dies if group.stones.is_subset(dead) || leaves_territory(board, dead, group) => {
            // Beyond any odds of the network's, so that dead stones beside it give way.
            odds.fill(&group.stones, 2 * OVERWHELMING);
            odds.fill(&group.stones_inside(board), -OVERWHELMING);
        }
        _ => {}
    }
}

/// Players take stones off only where that leaves the other side's territory.
fn leaves_territory(board: &Board, dead: &PointSet, group: &ReadGroup) -> bool {
    let captor = group.color.opponent();
    let captors =
        parts_at(&(board.stones(captor) & dead), &board.size().surroundings(&group.stones));
    let survey = Survey::new(board, &((dead - captors) | &group.stones));
    group.stones.is_subset(&survey.enclosed[captor])
}

#[cfg(test)]
mod tests {
    use std::error::Error;

    use go_core::{Color, Point};

    use super::*;

    /// The odds on White's three stones in the corner, once `fate` has been read.
    fn after_reading(fate: Fate, before: Odds) -> Result<Odds, Box<dyn Error>> {
        let board: Board = "
            . O X . X O .
            O O X X X O O
            X X X . X O ."
            .parse()?;
        let stone = Point::new(1, 0)?;
        let stones = board.chain_at(stone).ok_or("no stone")?.stones();
        let dead = if before > 0 { stones.clone() } else { PointSet::new() };
        let mut odds = PointMap::new(board.size(), -OVERWHELMING);
        odds.fill(&stones, before);
        overrule(&board, &dead, &ReadGroup { color: Color::White, stones, fate }, &mut odds);
        Ok(odds[stone])
    }

    #[test]
    fn a_finished_reading_overrules_any_odds() -> Result<(), Box<dyn Error>> {
        assert!(after_reading(Fate::Dies, -OVERWHELMING)? >= SURE);
        assert!(after_reading(Fate::Lives { is_seki: false }, OVERWHELMING)? <= -SURE);
        Ok(())
    }
}
