//! Referees a 9 × 9 game from standard input. A line is `COLUMN ROW` (from 0), `pass`, `undo` or
//! `resign`:
//!
//! ```text
//! printf '2 2\n2 2\n6 6\nresign\n' | cargo run -p go-core --example referee
//! ```

use std::error::Error;
use std::io;

use go_core::{Game, Move, Outcome, Point, Rules, Size, Status};

fn obey(game: &mut Game, line: &str) -> Result<(), Box<dyn Error>> {
    match line.split_whitespace().collect::<Vec<&str>>()[..] {
        ["pass"] => _ = game.play(Move::Pass)?,
        ["undo"] => _ = game.undo().ok_or("there is nothing to take back")?,
        ["resign"] => game.resign(game.to_move())?,
        [column, row] => _ = game.play(Point::new(column.parse()?, row.parse()?)?)?,
        _ => return Err("expected COLUMN ROW, pass, undo or resign".into()),
    }
    // Japanese rules allow a triple ko, but a game in which neither side gives way has no result.
    if game.repetitions() == 2 {
        game.finish(Outcome::Void)?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Size::square(9)?, Rules::JAPANESE);
    let mut lines = io::stdin().lines();
    while game.status() == Status::Playing {
        println!("{:?}{} to play", game.board(), game.to_move());
        let Some(line) = lines.next() else { return Ok(()) };
        if let Err(refusal) = obey(&mut game, &line?) {
            println!("Refused: {refusal}");
        }
    }
    match game.status() {
        Status::Finished(outcome) => println!("The game is over: {outcome}"),
        _ => println!("Both players passed. The go-score crate counts a game."),
    }
    Ok(())
}
