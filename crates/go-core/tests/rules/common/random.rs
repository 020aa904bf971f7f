//! Seeded games on odd boards, under every choice of rules that bears on play.

use go_core::{Board, Color, Game, KoRule, Move, Outcome, Point, Position, Rules, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub(crate) struct Random(pub Pcg64Mcg);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    pub(crate) fn color(&mut self) -> Color {
        Color::ALL[self.below(2)]
    }

    pub(crate) fn point(&mut self, size: Size) -> Point {
        size.point(self.below(size.width()), self.below(size.height())).unwrap()
    }

    /// Mostly tiny boards, where cycles are common. A third start crowded, some chains smothered.
    pub(crate) fn start(&mut self, case: usize) -> Game {
        let (width, height) = match case % 50 {
            0 => (52, 52),
            1 => (1, 1 + self.below(52)),
            2 => (1 + self.below(52), 1),
            3 => (1 + self.below(52), 1 + self.below(52)),
            4..15 => (1 + self.below(9), 1 + self.below(9)),
            _ => (1 + self.below(4), 1 + self.below(3)),
        };
        let size = super::size(width, height);
        let mut board = Board::new(size);
        if size.area() > 100 || self.below(3) == 0 {
            for _ in 0..2 * size.area() {
                board.set(self.point(size), Some(self.color())).unwrap();
            }
        }
        let rules = Rules::CLASSIC
            .with_ko_rule([KoRule::Simple, KoRule::Positional, KoRule::Situational][self.below(3)])
            .with_suicide(self.below(2) == 0)
            .with_white_passes_last(self.below(2) == 0);
        Game::from_position(Position::from_board(board, self.color()), rules)
    }

    /// A legal move, seldom a pass.
    pub(crate) fn legal_move(&mut self, game: &Game) -> Move {
        let legal = game.legal_points();
        let point = legal.iter().nth(self.below(legal.len().max(1)));
        point.filter(|_| self.below(12) > 0).map_or(Move::Pass, Move::Place)
    }

    /// Takes exactly one step, of any kind.
    pub(crate) fn any_step(&mut self, game: &mut Game) {
        let (size, steps) = (game.size(), game.steps().len());
        while game.steps().len() == steps {
            match self.below(20) {
                0 => {
                    let stones = [None, Some(Color::Black), Some(Color::White)];
                    let changes: Vec<_> = (0..self.below(5))
                        .map(|_| (self.point(size), stones[self.below(3)]))
                        .collect();
                    game.setup(changes, self.color()).unwrap();
                }
                1 | 2 => _ = game.force(self.color(), self.point(size)),
                3 => _ = game.force(self.color(), self.point(super::size(52, 52))),
                4 => _ = game.resign(self.color()),
                5 if self.below(4) == 0 => _ = game.finish(Outcome::Void),
                5..7 => game.resume(),
                7 => game.resume_as(self.color()),
                8 => _ = game.play_as(self.color(), self.point(size)),
                _ => _ = game.play(self.legal_move(game)),
            }
        }
    }
}
