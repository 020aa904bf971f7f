//! Where the positions come from: books of problems, and games.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use go_core::{Chain, Color, Move, Point, PointSet, Position};
use go_notation::gtp;
use go_score::training::reading::{Example, Source};

use crate::games::{self, MarkedGame, read_records};
use crate::random::Random;
use crate::truth;

/// The first of each so many problems or games in a folder is kept out of training.
const HELD_OUT_EVERY: usize = 8;
/// A group of a game is at stake if the ownership network is no surer of it than this.
const IN_DOUBT: i32 = 80;
/// The most empty points of a group from a game that is worth trying to solve.
const SOLVABLE: usize = 26;
/// The same for a proof that is likely to be found.
const PROVABLE: usize = 18;

struct BookProblem {
    position: Position,
    target: Point,
    answers: PointSet,
}

impl BookProblem {
    fn varied(&self, random: &mut Random) -> Option<Position> {
        let Self { position, target, .. } = self;
        let mut points = Source::new(position.clone()).region(*target)?;
        points.remove(*target);
        let mut board = position.board().clone();
        for _ in 0..[0, 0, 1, 2][random.below(4)] {
            let point = points.iter().nth(random.below(points.len()))?;
            let color = Color::ALL[random.below(2)];
            board.set(point, board.get(point).is_none().then_some(color)).ok()?;
        }
        let is_legal = board.chains().all(|chain| chain.liberty_count() > 0);
        is_legal.then(|| Position::from_board(board, position.to_move()))
    }
}

pub struct Problems {
    books: Vec<BookProblem>,
    games: Vec<MarkedGame>,
}

impl Problems {
    pub fn read(folders: &[PathBuf]) -> Result<Self> {
        let (mut books, mut game_folders) = (Vec::new(), Vec::new());
        for folder in folders {
            let truths = truth::read(folder)?.unwrap_or_default();
            if truths.iter().all(|truth| truth.target.is_none()) {
                game_folders.push(folder.clone());
            }
            for (_, truth) in truths.iter().enumerate().filter(|(at, _)| at % HELD_OUT_EVERY != 0) {
                let (Some(target), Some(moves)) = (&truth.target, &truth.moves) else { continue };
                let records = read_records(&folder.join(&truth.file))?;
                let game = records.first().context("a file has no problem")?.to_game()?;
                let target = gtp::parse_point(target, game.size())?;
                let answers = truth::points(moves, game.size())?;
                books.push(BookProblem { position: game.position().clone(), target, answers });
            }
        }
        ensure!(!books.is_empty(), "give a folder of problems with a truth.jsonl");
        let games = match game_folders[..] {
            [] => Vec::new(),
            _ => games::split(&game_folders, HELD_OUT_EVERY)?.training,
        };
        Ok(Self { books, games })
    }

    pub const fn has_games(&self) -> bool {
        !self.games.is_empty()
    }

    /// The books' answers.
    pub fn book_moves(&self) -> Vec<Example> {
        let answered = |problem: &BookProblem| {
            Source::new(problem.position.clone()).as_recorded(problem.target, &problem.answers, 1.0)
        };
        self.books.iter().flat_map(answered).collect()
    }

    /// Moves that were played next to a group at stake, each with the fate that the group met.
    pub fn game_moves(&self, positions: usize, random: &mut Random) -> Vec<Example> {
        let mut examples = Vec::new();
        for _ in 0..positions {
            let (game, moves_left, position) = self.game_position(random);
            let (board, mover) = (position.board().clone(), position.to_move());
            let played =
                game.board(moves_left.saturating_sub(1)).stones(mover) & board.empty_points();
            let near = board.size().surroundings(&played);
            let near = board.size().surroundings(&(&near & board.empty_points())) | near;
            let source = Source::new(position);
            for color in Color::ALL {
                let chains =
                    board.chains().filter(|chain| chain.color() == color).map(Chain::stones);
                let largest =
                    chains.filter(|stones| !stones.is_disjoint(&near)).max_by_key(PointSet::len);
                let Some(stone) = largest.and_then(|stones| stones.first()) else { continue };
                if source.prospects(stone).is_some_and(|prospects| prospects.abs() <= IN_DOUBT) {
                    let lives = game.owner(stone) != Some(color.opponent());
                    let value = f32::from(lives == (color == mover));
                    examples.extend(source.as_recorded(stone, &played, value));
                }
            }
        }
        examples
    }

    /// A problem from a book, as often as not with a stone or two added or taken away.
    pub fn varied(&self, random: &mut Random) -> Option<(Source, Point)> {
        let problem = &self.books[random.below(self.books.len())];
        Some((Source::new(problem.varied(random)?), problem.target))
    }

    /// The same, often with the other side to play.
    pub fn to_prove(&self, random: &mut Random) -> Option<(Source, Point)> {
        let problem = &self.books[random.below(self.books.len())];
        let mut position = problem.varied(random)?;
        let region = Source::new(position.clone()).region(problem.target)?;
        // A large problem seldom gets beyond its last few moves.
        if (region & position.board().empty_points()).len() > PROVABLE && random.percent(70) {
            return self.to_prove(random);
        }
        // Kills are much the harder to prove, so most problems of living are turned round.
        let is_to_live = position.board().get(problem.target) == Some(position.to_move());
        if random.percent(if is_to_live { 60 } else { 12 }) {
            position.play(Move::Pass).ok()?;
        }
        Some((Source::new(position), problem.target))
    }

    /// A group from a game that is not plainly alive, and is hemmed in enough to be read.
    pub fn weak_group(&self, random: &mut Random) -> Option<(Source, Point)> {
        let (_, _, position) = self.game_position(random);
        let board = position.board().clone();
        let source = Source::new(position);
        let stones = board.size().points() - board.empty_points();
        let is_weak = |&stone: &Point| source.prospects(stone).is_some_and(|sure| sure <= IN_DOUBT);
        let weak: Vec<Point> = stones.iter().filter(is_weak).collect();
        let is_solvable = |&stone: &Point| {
            source.region(stone).is_some_and(|points| {
                (5..=SOLVABLE).contains(&(points & board.empty_points()).len())
            })
        };
        let stone =
            (0..8).filter_map(|_| weak.get(random.below(weak.len())).copied()).find(is_solvable)?;
        Some((source, stone))
    }

    /// A position after the opening, and how many moves before the end it is.
    fn game_position(&self, random: &mut Random) -> (&MarkedGame, usize, Position) {
        let game = &self.games[random.below(self.games.len())];
        let moves_left = random.below(game.move_count() * 7 / 8);
        let to_move = game.to_move_after(game.move_count() - moves_left);
        (game, moves_left, Position::from_board(game.board(moves_left), to_move))
    }
}
