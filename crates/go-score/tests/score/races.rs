//! Capturing races between groups without eyes, against the books' count of liberties.

use go_core::{Board, Color, Game, Point, Position, Rules, Size};
use go_score::read::{Basis, Reader, Status};
use go_score::{Life, Marks, Reason};

/// Two blocks of twelve stones or more on the upper edge of a full-sized board, between safe walls.
///
/// ```text
/// . O b X X s O O w X .     Black's outside liberties are at b, White's at w, and the shared
/// . O b X X s O O X X .     ones at s.
/// . O O X X X O O X X .
/// . O O O O O X X X X .
/// ```
#[derive(Clone, Copy, Debug)]
struct Race {
    shared: usize,
    black: usize,
    white: usize,
}

impl Race {
    fn all() -> impl Iterator<Item = Self> {
        let races = (0..64).map(|at| Self { shared: at / 16, black: at / 4 % 4, white: at % 4 });
        races.filter(|race| race.shared + race.black.min(race.white) > 0)
    }

    fn game(self) -> Game {
        let (black, white) = (Some(Color::Black), Some(Color::White));
        let stone = |point: Point| match (point.column(), point.row()) {
            (6, row) if row < self.black => None,
            (9, row) if row < self.shared => None,
            (12, row) if row < self.white => None,
            (7..=9 | 12..=13, ..6) | (10..=13, 6) | (10, 6..) => black,
            (5..=6 | 10..=11, ..6) | (5..=9, 6) | (9, 6..) => white,
            _ => None,
        };
        let stones = Size::STANDARD.points().into_iter().filter_map(|at| Some((at, stone(at)?)));
        let board = Board::from_stones(Size::STANDARD, stones).unwrap();
        Game::from_position(Position::from_board(board, Color::Black), Rules::JAPANESE)
    }

    /// The attacker must fill the other's outside liberties, and all the shared ones but the last.
    fn status(self, own: usize, other: usize) -> Status {
        let needs = |outside: usize| outside + self.shared.saturating_sub(1);
        match other.cmp(&needs(own)) {
            std::cmp::Ordering::Greater => Status::Dead,
            std::cmp::Ordering::Equal => Status::Unsettled,
            // By moving first, the other side can at best stop this one from winning.
            std::cmp::Ordering::Less if own > needs(other) => Status::Alive,
            std::cmp::Ordering::Less => Status::Seki,
        }
    }

    /// A stone of each block, and what becomes of it.
    fn sides(self) -> [(Point, Status); 2] {
        [
            (Point::new(8, 0).unwrap(), self.status(self.black, self.white)),
            (Point::new(10, 0).unwrap(), self.status(self.white, self.black)),
        ]
    }
}

#[test]
fn the_scorer_counts_liberties_as_the_books_do() {
    for race in Race::all() {
        let marks = Marks::automatic(&race.game());
        let is_settled = race.sides().iter().all(|&(_, status)| status != Status::Unsettled);
        for (stone, status) in race.sides() {
            let verdict = marks.verdict(stone).unwrap();
            match status {
                Status::Unsettled => assert!(marks.unsure().contains(stone), "{race:?}"),
                _ if !is_settled => {}
                Status::Dead => {
                    assert_eq!(verdict.reason(), Reason::LosesCapturingRace, "{race:?}")
                }
                Status::Seki => assert_eq!(verdict.life(), Life::Seki, "{race:?}"),
                _ => assert_eq!(verdict.life(), Life::Alive, "{race:?}"),
            }
        }
    }
}

#[test]
fn the_reader_proves_them_without_playing_out_the_captured_space() {
    let reader = Reader::new(Rules::JAPANESE).with_effort(20_000);
    for race in Race::all() {
        let game = race.game();
        for (stone, status) in race.sides() {
            let reading = reader.group(game.position(), stone).unwrap();
            assert_eq!(
                (reading.status(), reading.basis() > Basis::Guess),
                (status, true),
                "{race:?} {stone}"
            );
        }
    }
}
