//! Plays random 9 × 9 games to the end, as a Monte Carlo bot does, and tallies the winners:
//!
//! ```text
//! cargo run --release -p go-core --example playout
//! ```

use std::error::Error;

use go_core::{Color, IllegalMove, Move, Point, Position, Rules, Score, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

const GAMES: usize = 10_000;

/// Takes a legal point that fills no own eye out of `empty`, or passes.
fn choose(position: &Position, empty: &mut Vec<Point>, random: &mut impl Rng) -> Move {
    for untried in (1..=empty.len()).rev() {
        let drawn = random.random_range(0..untried);
        let point = empty[drawn];
        if !position.board().is_eye(point, position.to_move()) && position.is_legal(point) {
            return empty.swap_remove(drawn).into();
        }
        empty.swap(drawn, untried - 1);
    }
    Move::Pass
}

fn play_out(position: &mut Position, random: &mut impl Rng) -> Result<(), IllegalMove> {
    let mut empty: Vec<Point> = position.board().empty_points().into_iter().collect();
    let mut passes = 0;
    // A position knows only simple ko, so a long cycle needs a limit.
    for _ in 0..3 * position.board().size().area() {
        let play = choose(position, &mut empty, random);
        empty.extend(position.play(play)?.captured());
        passes = if play == Move::Pass { passes + 1 } else { 0 };
        if passes == 2 {
            break;
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = Position::new(Size::square(9)?);
    let komi = Rules::CHINESE.usual_komi(0);
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let (mut position, mut black_wins) = (start.clone(), 0);
    for _ in 0..GAMES {
        position.clone_from(&start);
        play_out(&mut position, &mut random)?;
        let area = |color: Color| Score::from_count(position.board().area(color).len());
        black_wins += usize::from(area(Color::Black) > area(Color::White) + komi);
    }
    println!("{:?}Black won {black_wins} of {GAMES} games; that was the last.", position.board());
    Ok(())
}
