//! Whole small boards, on which no wall is safe, and so a reading's assumptions are often false.

use std::collections::HashSet;

use go_core::{Board, Color, Move, Point, Position, Rules, Size};
use go_score::proof::{Certificate, Claim};
use go_score::read::{Outcome, Reader};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::plain::Plain;

/// Every position of one size with a black stone on the target.
struct Boards {
    size: Size,
    target: Point,
    rules: Rules,
    plain: Plain,
    random: Pcg32,
}

impl Boards {
    fn all() -> impl Iterator<Item = Self> {
        let kinds = [((3, 3), (1, 0), true), ((5, 2), (1, 0), false), ((4, 3), (1, 1), false)];
        kinds.into_iter().map(|((width, height), (column, row), allows_suicide)| {
            let (size, target) =
                (Size::new(width, height).unwrap(), Point::new(column, row).unwrap());
            let board = Board::from_stones(size, [(target, Color::Black)]).unwrap();
            let plain = Plain::new(&board, &size.points(), target, allows_suicide);
            let rules = Rules::CHINESE.with_suicide(allows_suicide);
            Self { size, target, rules, plain, random: Pcg32::seed_from_u64(width as u64) }
        })
    }

    fn point(&mut self) -> Point {
        self.size.points().iter().nth(self.random.random_range(0..self.size.area())).unwrap()
    }

    fn play(&mut self) -> Move {
        if self.random.random_ratio(1, 6) { Move::Pass } else { self.point().into() }
    }

    /// With up to so many points set at random, but still legal.
    fn changed(&mut self, board: &Board, points: usize) -> Board {
        let mut changed = board.clone();
        for _ in 0..points {
            let stone =
                [None, Some(Color::Black), Some(Color::White)][self.random.random_range(0..3)];
            changed.set(self.point(), stone).unwrap();
        }
        changed.set(self.target, Some(Color::Black)).unwrap();
        let is_legal = changed.chains().all(|chain| chain.liberty_count() > 0);
        if is_legal { changed } else { self.changed(board, points) }
    }

    /// A new position, and its certificates for the target that need no wall.
    fn certified(&mut self) -> (Board, Vec<Certificate>) {
        let board = self.changed(&Board::new(self.size), self.size.area());
        let position =
            Position::from_board(board.clone(), Color::ALL[self.random.random_range(0..2)]);
        let reading =
            Reader::new(self.rules).with_effort(3000).group(&position, self.target).unwrap();
        let proved = [reading.attack(), reading.defence()].into_iter().filter(|it| it.is_proved());
        let certificates = proved.map(|attempt| attempt.certificate().unwrap().clone());
        let is_of_target = |it: &Certificate| {
            board.stones(Color::Black).region_at(it.target).contains(self.target)
        };
        let certificates = certificates.filter(is_of_target).collect();
        (board, certificates)
    }

    fn is_true(&mut self, board: &Board, certificate: &Certificate) -> bool {
        let prover = if certificate.claim == Claim::Lives { Color::Black } else { Color::White };
        let (position, play) =
            (Position::from_board(board.clone(), prover), certificate.start.play);
        self.plain.start_from(board);
        position.with_suicide(self.rules.allows_suicide()).is_legal(play)
            && self.plain.outcome(prover, Some(play)) == Outcome::Success
    }

    /// Changes one thing, of any kind.
    fn corrupt(&mut self, certificate: &mut Certificate) {
        let (point, play, count) = (self.point(), self.play(), certificate.nodes.len());
        let next = Some(self.random.random_range(0..=count)).filter(|&next| next < count);
        let (kind, index) =
            (self.random.random_range(0..11), self.random.random_range(0..count.max(1)));
        let (0..8, Some(node)) = (kind, certificate.nodes.get_mut(index)) else {
            return match kind % 3 {
                0 if certificate.claim == Claim::Lives => certificate.claim = Claim::Dies,
                0 => certificate.claim = Claim::Lives,
                1 => (certificate.start.play, certificate.moves_first) = (play, true),
                _ => certificate.start.next = next,
            };
        };
        let (zone, at) = (&mut node.zone, self.random.random_range(0..node.replies.len()));
        match kind {
            0 => node.replies[at].1.play = play,
            1 => node.replies[at].1.next = next,
            2 => node.replies[at].0 = play,
            3 => node.ko = Some(point),
            _ => {
                let mut parts = [&mut zone.empty, &mut zone.black, &mut zone.white];
                parts.iter_mut().for_each(|part| _ = part.remove(point));
                parts.get_mut(kind - 4).map(|part| part.insert(point));
            }
        }
    }
}

#[test]
fn every_proof_is_true_and_no_corruption_that_makes_it_false_gets_through() {
    let (mut claims, mut false_ones) = (HashSet::new(), 0);
    for mut boards in Boards::all() {
        for _ in 0..120 {
            let (board, certificates) = boards.certified();
            for certificate in certificates {
                assert!(boards.is_true(&board, &certificate), "{board:?}\n{certificate:?}");
                claims.insert((
                    certificate.claim,
                    certificate.moves_first,
                    certificate.nodes.len() > 3,
                ));
                for round in 0..60 {
                    let (board, mut corrupt) =
                        (boards.changed(&board, round % 2), certificate.clone());
                    (0..round % 3).for_each(|_| boards.corrupt(&mut corrupt));
                    let position = Position::from_board(board.clone(), Color::Black);
                    if !boards.is_true(&board, &corrupt) {
                        let verdict = corrupt.check(&position, boards.rules);
                        assert!(verdict.is_err(), "{board:?}\n{verdict:?}");
                        false_ones += 1;
                    }
                }
            }
        }
    }
    assert!(claims.len() == 8 && false_ones > 1000, "{claims:?}, {false_ones}");
}
