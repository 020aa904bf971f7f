//! What holds of the scorer's marks on any board, however odd.

use go_core::{Board, Color, Game, Point, Position, Rules, Size, Symmetry};
use go_score::{Certainty, Life, Marks, Verdict};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// Makes boards from a seed.
struct Dice(Pcg32);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    fn size(&mut self, longest: usize) -> Size {
        Size::new(1 + self.below(longest), 1 + self.below(longest)).unwrap()
    }

    /// Tries `attempts` random moves for the players in `movers`, who fill no eye of their own.
    fn play(&mut self, board: Board, movers: &[Color], attempts: usize) -> Board {
        let size = board.size();
        let mut position = Position::from_board(board, Color::Black);
        for _ in 0..attempts {
            let point = Point::new(self.below(size.width()), self.below(size.height())).unwrap();
            let color = movers[self.below(movers.len())];
            if !position.board().is_eye(point, color) {
                _ = position.play_as(color, point);
            }
        }
        position.board().clone()
    }

    /// A random game, from barely begun to played out.
    fn played(&mut self, size: Size) -> Board {
        let attempts = self.below(6 * size.area());
        self.play(Board::new(size), &Color::ALL, attempts)
    }

    /// Stones set up with no regard for liberties.
    fn scattered(&mut self, size: Size) -> Board {
        let stones = size
            .points()
            .into_iter()
            .filter_map(|point| Color::ALL.get(self.below(3)).map(|&color| (point, color)));
        Board::from_stones(size, stones).unwrap()
    }
}

fn marks(board: &Board) -> Marks {
    let position = Position::from_board(board.clone(), Color::Black);
    Marks::automatic(&Game::from_position(position, Rules::JAPANESE))
}

#[track_caller]
fn assert_same_in_every_view(board: &Board) {
    let expected = marks(board);
    let views = Symmetry::ALL.map(|way| board.transformed(way));
    let is_symmetric =
        views.iter().filter(|view| *view == board || view.colors_swapped() == *board).count() > 1;
    for symmetry in Symmetry::ALL {
        let turned = board.transformed(symmetry);
        for view in [marks(&turned), marks(&turned.colors_swapped())] {
            for point in board.size().points() {
                let image = symmetry.map_point(point, board.size()).unwrap();
                let (got, expected) = (view.verdict(image), expected.verdict(point));
                let said =
                    |it: Verdict| (it.life(), it.reason(), it.certainty(), it.is_unsettled());
                assert_eq!(
                    got.map(said),
                    expected.map(said),
                    "{point} under {symmetry:?} of\n{board:?}"
                );
                // A symmetric board has twin moves, of which only one can be named.
                if !is_symmetric {
                    let named = expected.and_then(Verdict::deciding_move);
                    let turned = named.and_then(|play| symmetry.map_point(play, board.size()));
                    assert_eq!(got.and_then(Verdict::deciding_move), turned);
                }
            }
        }
    }
}

#[test]
fn verdicts_are_the_same_under_every_symmetry_and_a_colour_swap() {
    let mut dice = Dice::new(1);
    for _ in 0..8 {
        let size = dice.size(12);
        assert_same_in_every_view(&dice.played(size));
        assert_same_in_every_view(&dice.scattered(size));
    }
}

#[test]
fn a_board_that_is_its_own_mirror_image_gets_mirrored_verdicts() {
    let mut dice = Dice::new(2);
    for swaps_colors in [false, true].repeat(5) {
        let size = dice.size(6);
        let half = dice.played(size);
        let mut board = Board::new(Size::new(2 * size.width(), size.height()).unwrap());
        for point in size.points() {
            let image = Symmetry::FlipLeftRight.map_point(point, board.size()).unwrap();
            let stone = half.get(point);
            board.set(point, stone).unwrap();
            board
                .set(image, if swaps_colors { stone.map(Color::opponent) } else { stone })
                .unwrap();
        }
        assert_same_in_every_view(&board);
    }
}

#[test]
fn stones_proved_alive_survive_an_opponent_who_makes_every_move() {
    let mut dice = Dice::new(3);
    let mut proved_chains = 0;
    for _ in 0..100 {
        let size = dice.size(9);
        let board = dice.played(size);
        let marks = marks(&board);
        for attacker in Color::ALL {
            let after = dice.play(board.clone(), &[attacker], 20 * size.area());
            for (stones, verdict) in marks.verdicts() {
                if verdict.certainty() == Certainty::Proved && verdict.life() != Life::Dead {
                    assert!(stones.iter().all(|at| after.get(at) == board.get(at)), "{board:?}");
                    proved_chains += 1;
                }
            }
        }
    }
    assert!(proved_chains > 20, "only {proved_chains} chains were put to the test");
}

#[test]
fn every_chain_gets_a_verdict_and_no_two_dead_foes_touch_on_boards_of_any_size() {
    let mut dice = Dice::new(4);
    for (width, height) in [(1, 1), (1, 2), (52, 1), (2, 52), (9, 9), (19, 19), (52, 52)] {
        let size = Size::new(width, height).unwrap();
        let filled = |color: fn(Point) -> usize| {
            let stones = size.points().into_iter().map(|at| (at, Color::ALL[color(at) % 2]));
            Board::from_stones(size, stones).unwrap()
        };
        let (solid, chequered) = (filled(|_| 0), filled(|at| at.column() + at.row()));
        for board in [Board::new(size), solid, chequered, dice.played(size), dice.scattered(size)] {
            let marks = marks(&board);
            assert_eq!(marks.verdicts().count(), board.chains().count());
            let [black, white] = Color::ALL.map(|color| marks.dead() & board.stones(color));
            assert!(size.surroundings(&black).is_disjoint(&white), "{board:?}");
        }
    }
}
