//! Why a move is illegal, for a beginner.

use go_core::{Color, Game, IllegalMove, Move, Point, Status};

use super::{Figure, Mark};
use crate::gtp;

/// Says in a sentence or two why `game` refuses a move, naming the points as players do.
///
/// ```
/// use go_core::Game;
/// use go_notation::{draw, gtp};
///
/// let mut game = Game::default();
/// let point = gtp::parse_point("Q16", game.size())?;
/// game.play(point)?;
/// let fault = game.play(point).unwrap_err();
/// assert_eq!(
///     draw::explain(&game, fault),
///     "White cannot play Q16: a black stone is there already, from move 1."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(game: &Game, fault: IllegalMove) -> String {
    let name = |point: Point| gtp::format_point(point, game.size());
    let (color, point, reason) = match fault {
        IllegalMove::OffBoard { color, point, .. } => {
            (color, point, format!("it is off the {} board", game.size()))
        }
        IllegalMove::Occupied { color, point, .. } => (color, point, occupied(game, point)),
        IllegalMove::Suicide { color, point, .. } => (color, point, suicide(game, color, point)),
        IllegalMove::Ko { color, point, .. } => {
            let taken = match game.last_move() {
                Some((_, Move::Place(taker))) => {
                    format!(" with move {} at {}", game.move_count(), name(taker))
                }
                _ => String::new(),
            };
            let reason = format!(
                "{} has just taken the ko{taken}, and taking it straight back would repeat the board. \
                 {color} must first play elsewhere",
                color.opponent()
            );
            (color, point, reason)
        }
        IllegalMove::Superko { color, point, repeats_move, .. } => {
            let when = match repeats_move {
                0 => "at the start".to_owned(),
                number => format!("after move {number}"),
            };
            let reason = format!(
                "the board would be just as it was {when}, and these rules forbid that (superko)"
            );
            (color, point, reason)
        }
        _ => {
            return match game.status() {
                Status::Finished(outcome) => format!("The game is over: {outcome}."),
                Status::AwaitingCount => "The game is over: both players have passed.".to_owned(),
                _ => format!("The move is illegal: {fault}."),
            };
        }
    };
    format!("{color} cannot play {}: {reason}.", name(point))
}

fn occupied(game: &Game, point: Point) -> String {
    /// Looking further back would make a long record of illegal moves quadratic.
    const MOVES_SEARCHED: usize = 1000;

    let stone = game.board().get(point);
    let latest = game
        .moves()
        .rev()
        .take(MOVES_SEARCHED)
        .position(|(color, play)| play == Move::Place(point) && Some(color) == stone);
    let origin =
        latest.map_or(String::new(), |back| format!(", from move {}", game.move_count() - back));
    let shade = if stone == Some(Color::White) { "white" } else { "black" };
    format!("a {shade} stone is there already{origin}")
}

fn suicide(game: &Game, color: Color, point: Point) -> String {
    let mut board = game.board().clone();
    _ = board.set(point, Some(color));
    let victim = match board.chain_at(point).map_or(1, |chain| chain.stone_count()) {
        1 => "the stone".to_owned(),
        stones => format!("its chain of {stones} stones"),
    };
    format!(
        "{victim} would have no liberty (no empty point beside it), and it captures nothing. That is suicide"
    )
}

impl Figure {
    /// The board of a game that has refused a move. The refused stone is drawn in, and
    /// the stones that matter have squares: the one in its way, those that would have no liberty, or
    /// those that it would capture to repeat a board. [`explain`] gives the words to go with it.
    pub fn of_refusal(game: &Game, fault: IllegalMove) -> Self {
        let mut figure = Self::new(game.board());
        let (color, point) = match fault {
            IllegalMove::Suicide { color, point, .. }
            | IllegalMove::Ko { color, point, .. }
            | IllegalMove::Superko { color, point, .. } => (color, point),
            IllegalMove::Occupied { point, .. } => {
                figure.mark([point], Mark::Square);
                return figure;
            }
            _ => return Self::of_game(game),
        };
        _ = figure.board.set(point, Some(color));
        let touched = game.size().neighbors(point).filter_map(|next| figure.board.chain_at(next));
        let smothered: Vec<_> = touched.filter(|chain| chain.liberties().is_empty()).collect();
        let captures = smothered.iter().any(|chain| chain.color() != color);
        let victim = if captures { color.opponent() } else { color };
        let victims = smothered.iter().filter(|chain| chain.color() == victim);
        let stones: Vec<Point> = victims.flat_map(|chain| chain.stones()).collect();
        figure.mark([point], Mark::LastMove).mark(stones, Mark::Square);
        figure
    }
}
