//! What the scenarios across the libraries share. The README's code is tested from here too.

#![cfg_attr(doctest, doc = include_str!("../../README.md"))]

use go_core::{Color, Game, Move, Position, Rules};
use go_notation::draw::{self, Figure, Mark};
use go_notation::{Record, gtp};
use go_score::{Count, Marks};

/// A game under the classic rules, and a transcript with the board after each move.
#[derive(Debug)]
pub struct Scenario {
    /// The game so far.
    pub game: Game,
    /// What has happened, for a snapshot.
    pub transcript: String,
}

impl Scenario {
    /// Starts from a game.
    pub fn new(game: Game) -> Self {
        let transcript = format!("Start\n{}", Figure::of_game(&game).to_text());
        Self { game, transcript }
    }

    /// Starts from rows of `X`, `O` and `.`.
    pub fn from_diagram(diagram: &str, to_move: Color) -> Self {
        let record: Record = diagram.parse().expect("the diagram is a board");
        let board = record.to_game().expect("a diagram has no moves").board().clone();
        Self::new(Game::from_position(Position::from_board(board, to_move), Rules::CLASSIC))
    }

    /// Tries each of the named moves in turn. After a refusal the same player goes on to the next.
    pub fn play(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.try_move(
                gtp::parse_move(name, self.game.size()).expect("the move is on the board"),
            );
        }
        self
    }

    /// Plays a move and draws the board, or notes why the move is refused.
    pub fn try_move(&mut self, play: Move) {
        let (color, name) = (self.game.to_move(), gtp::format_move(play, self.game.size()));
        self.transcript += &match self.game.play(play) {
            Ok(effect) => {
                let taken = Some(effect.captured().len()).filter(|&stones| stones > 0);
                let taken = taken.map(|stones| format!(" takes {stones}")).unwrap_or_default();
                let board = Figure::of_game(&self.game).to_text();
                format!("\n{} {color} {name}{taken}\n{board}", self.game.move_count())
            }
            Err(fault) => format!("\nRefused. {}\n", draw::explain(&self.game, fault)),
        };
    }

    /// The number of liberties of the chain at a named point.
    pub fn liberties(&self, name: &str) -> usize {
        let point = gtp::parse_point(name, self.game.size()).expect("the point is on the board");
        self.game.board().chain_at(point).expect("there is a stone").liberties().len()
    }

    /// Marks and counts the game, and adds the territory map and the sums to the transcript.
    pub fn count(&mut self) -> Count {
        let marks = Marks::automatic(&self.game);
        let count = Count::new(&self.game, &marks).expect("the marks are for this game");
        let mut map = Figure::new(self.game.board());
        map.mark(marks.dead(), Mark::Dead).mark(marks.seki(), Mark::Square);
        for color in Color::ALL {
            let terms: Vec<String> =
                count.lines(color).map(|(term, points)| format!("{term} {points}")).collect();
            map.mark(count.territory(color), Mark::Territory(color));
            map.add_note(&format!("{color}: {} = {}", terms.join(" + "), count.total(color)));
        }
        self.transcript += &format!("\nCount: {}\n{}", count.outcome(), map.to_text());
        count
    }
}
