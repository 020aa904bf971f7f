//! All that a teacher needs of a problem: every first move that works, and a tree of answers.

use go_core::{Color, Move, Point};

use super::certify::Certifier;
use super::group::GroupReader;
use super::life::terms::Side;
use super::life::variations::{FirstMoves, Variation};
use super::reading::Reading;
use super::subject::Subject;
use crate::tactics::attempt::Outcome;

/// The positions spent on looking for a life after each killing move but the key.
const CHECK_EFFORT: usize = 2_000;

/// The answers to a problem, from [`Reader::solve`](super::Reader::solve). They are read, and not proved.
///
/// ```
/// use go_core::{Color, Point, Position, Rules};
/// use go_score::read::Reader;
///
/// let board = ". . . X O . .
///              X X X X O . .
///              O O O O O . .".parse()?;
/// let (position, reader) = (Position::from_board(board, Color::White), Reader::new(Rules::JAPANESE));
/// let solution = reader.solve(&position, &reader.group(&position, Point::new(3, 0)?)?);
/// assert_eq!(solution.moves(Color::White), [Point::new(1, 0)?.into()]);
/// assert!(solution.variations()[0].is_right && !solution.variations()[1].is_right);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// By colour.
    moves: [FirstMoves; 2],
    variations: Vec<Variation>,
}

impl Solution {
    /// Every first move in the region that gets a player the best there is: two eyes before seki, and
    /// seki before a ko. A pass comes last, and stands for any move elsewhere. If the player fails, there is none.
    pub fn moves(&self, mover: Color) -> &[Move] {
        &self.moves[mover as usize].working
    }

    /// The first moves for which the effort ran out. They may work too.
    pub fn unread(&self, mover: Color) -> &[Move] {
        &self.moves[mover as usize].unread
    }

    /// For the player on turn: the right moves, each with the opponent's tries that need an answer,
    /// and then the most tempting wrong ones, each with its refutation.
    pub fn variations(&self) -> &[Variation] {
        &self.variations
    }

    /// `None` if the reading is not of this position.
    pub(super) fn find(reader: &GroupReader<'_>, reading: &Reading) -> Option<Self> {
        let GroupReader { position, budget, .. } = *reader;
        let stone: Point = reading.target;
        let mut subject =
            Subject::group(position.board(), stone).filter(|it| it.color == reading.color)?;
        let certifier = Certifier::new(reader, reading)?;
        // Where the largest chain is given up, it is another that the moves must save or kill.
        if reading.given_up.is_some() {
            let mut others = reading.survivor().into_iter().chain(subject.other_chains.clone());
            subject.target =
                others.find(|&other| other != subject.target).unwrap_or(subject.target);
        }

        let mut solution = Self::default();
        for (color, eighths) in [(position.to_move(), 5), (position.to_move().opponent(), 4)] {
            let side = if color == reading.color { Side::Defender } else { Side::Attacker };
            let (best, moves) = (reading.attempt_by(color), &mut solution.moves[color as usize]);
            if best.outcome == Outcome::Fail {
                continue;
            }
            let list = || {
                reader.studying(&subject, |study| study.first_moves(position, (side, best), budget))
            };
            *moves = budget.lend(budget.left() / 8 * eighths, list);
            let key = best.key_move.map_or(Move::Pass, Move::Place);
            let is_refuted = |play: Move| {
                side == Side::Attacker && budget.lend(CHECK_EFFORT, || certifier.lives_after(play))
            };
            moves.working.retain(|&play| play == key || key == Move::Pass || !is_refuted(play));
            if best.is_read() && !moves.working.contains(&key) {
                moves.unread.retain(|&play| play != key);
                moves.working.insert(0, key);
            }
        }
        let on_turn =
            (reading.attempt_by(position.to_move()), &solution.moves[position.to_move() as usize]);
        if on_turn.0.key_move.is_some() {
            solution.variations =
                reader.studying(&subject, |study| study.variations(position, on_turn, budget));
        }
        Some(solution)
    }
}
