//! A problem's key, held against the reader's answer.

use go_core::{Move, Size};
use go_notation::{Node, Replay, gtp};
use go_score::read::{Basis, Goal, Outcome, Reader};
use serde::Serialize;

use super::answers::Answer;
use super::solution::names;

/// Each may take a reading.
const MOST_KEYS_TRIED: usize = 6;

/// The weightiest thing that there is to say of a problem.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Finding {
    Right,
    OtherSolution,
    Wrong,
    DeadAlready,
    AliveAlready,
    /// The reader's own answer is a guess.
    Unchecked,
    NoKey,
}

impl Finding {
    pub(super) const fn words(self) -> &'static str {
        match self {
            Self::Right => "key right",
            Self::OtherSolution => "another solution",
            Self::Wrong => "KEY WRONG",
            Self::DeadAlready => "dead already",
            Self::AliveAlready => "alive already",
            Self::Unchecked => "not checked",
            Self::NoKey => "no key",
        }
    }
}

pub(super) struct Key {
    pub(super) finding: Finding,
    /// The first moves that the record calls right.
    pub(super) moves: Vec<Move>,
    /// Those of them that fall short, each with what comes of it.
    pub(super) wrong: Vec<(Move, String)>,
    /// The moves that work, and that the record does not call right.
    pub(super) other: Vec<Move>,
}

impl Key {
    /// `None` if the group has not been solved.
    pub(super) fn check(
        reader: Reader<'static>,
        start: &Replay<'_>,
        group: &Answer,
    ) -> Option<Self> {
        let (game, reading, moves) = (start.game(), &group.reading, right_moves(start.node()));
        let (solver, size) = (game.to_move(), game.size());
        let (best, working) = (reading.attempt_by(solver), group.solution.as_ref()?.moves(solver));
        let mut key =
            Self { finding: Finding::Unchecked, moves, wrong: Vec::new(), other: Vec::new() };
        if best.basis() == Basis::Guess {
            return Some(key);
        }
        let Some(goal) = Goal::new(reader, game, reading.clone()) else {
            let lives = (best.outcome() == Outcome::Fail) != (solver == reading.color());
            key.finding = match best.outcome() {
                Outcome::Ko => Finding::Unchecked,
                _ if lives => Finding::AliveAlready,
                _ => Finding::DeadAlready,
            };
            return Some(key);
        };

        // A move that is not listed gets a reading of its own, as it may lie outside the region.
        let unlisted: Vec<Move> =
            key.moves.iter().copied().filter(|it| !working.contains(it)).collect();
        let mut is_sure = unlisted.len() <= MOST_KEYS_TRIED;
        for &play in unlisted.iter().take(MOST_KEYS_TRIED) {
            let mut after = game.clone();
            if after.play(play).is_err() {
                key.wrong.push((play, "it is illegal".to_owned()));
                continue;
            }
            let judgement = goal.judge(&after);
            is_sure &= judgement.basis() > Basis::Guess;
            if !judgement.is_right() && judgement.basis() > Basis::Guess {
                let fate = goal.explain(&judgement, |point| gtp::format_point(point, size));
                let reply = judgement.line().first().map(|&(color, play)| {
                    format!("after {color} {}, ", gtp::format_move(play, size))
                });
                key.wrong.push((play, reply.unwrap_or_default() + &fate));
            }
        }
        if !key.moves.is_empty() {
            key.other = working.iter().copied().filter(|it| !key.moves.contains(it)).collect();
        }
        key.finding = match () {
            () if key.moves.is_empty() => Finding::NoKey,
            () if !key.wrong.is_empty() => Finding::Wrong,
            () if !is_sure => Finding::Unchecked,
            () if !key.other.is_empty() => Finding::OtherSolution,
            () => Finding::Right,
        };
        Some(key)
    }

    pub(super) fn sentences(&self, size: Size) -> Vec<String> {
        let (moves, other) = (names(&self.moves, size), names(&self.other, size));
        let sentence = match self.finding {
            Finding::NoKey => return Vec::new(),
            Finding::Unchecked if self.moves.is_empty() => return Vec::new(),
            Finding::Wrong => {
                let words = |(play, why): &(Move, String)| {
                    format!("The key {} is wrong: {why}.", gtp::format_move(*play, size))
                };
                return self.wrong.iter().map(words).collect();
            }
            Finding::Right => format!("The key {moves} is right."),
            Finding::OtherSolution => {
                format!("The key {moves} is right, but there is another solution: {other}.")
            }
            Finding::DeadAlready => "The problem is faulty: the group is dead already.".to_owned(),
            Finding::AliveAlready => {
                "The problem is faulty: the group is alive already.".to_owned()
            }
            Finding::Unchecked => {
                format!("The key {moves} could not be checked; --effort reads longer.")
            }
        };
        vec![sentence]
    }
}

/// A record with a single answer needs no verdict on it.
fn right_moves(start: Node<'_>) -> Vec<Move> {
    let answers: Vec<Node<'_>> = start.children().filter_map(Node::first_move).collect();
    let is_right = |node: &&Node<'_>| node.is_right().unwrap_or(answers.len() == 1);
    let mut moves: Vec<Move> = Vec::new();
    for (_, play) in answers.iter().filter(is_right).filter_map(|node| node.play()) {
        moves.extend((!moves.contains(&play)).then_some(play));
    }
    moves
}
