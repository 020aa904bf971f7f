//! The games that the rows work on.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use go_core::{Color, Game, KoRule, Point, Rules, Size};
use go_notation::Record;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// The stones of a 19 × 19 game, played in turn from Black, legal under positional superko.
pub type Line = Vec<Point>;

fn new_game() -> Game {
    Game::new(Size::STANDARD, Rules::CLASSIC.with_ko_rule(KoRule::Positional))
}

/// The same games as moves, and as the text of their records.
pub struct Corpus {
    pub lines: Vec<Line>,
    pub texts: Vec<String>,
}

const GAMES: usize = 1000;

impl Corpus {
    pub fn seeded() -> Self {
        let games = seeded_games();
        let stones = |game: &Game| game.moves().filter_map(|(_, play)| play.point()).collect();
        let texts = games.iter().map(|game| Record::from(game).to_sgf()).collect();
        Self { lines: games.iter().map(stones).collect(), texts }
    }

    /// The first thousand files that every library can take.
    pub fn from_folder(folder: &Path) -> Result<Self> {
        let usable = sgf_files(folder)?.into_iter().filter_map(|path| {
            let text = std::fs::read_to_string(path).ok()?;
            sgf_parse::go::parse(&text).ok().filter(|trees| trees.len() == 1)?;
            Some((plain_line(&text.parse().ok()?)?, text))
        });
        let (lines, texts): (Vec<Line>, Vec<String>) = usable.take(GAMES).unzip();
        ensure!(!lines.is_empty(), "{} has no even 19x19 game in UTF-8 SGF", folder.display());
        Ok(Self { lines, texts })
    }

    /// The first `moves` moves of each game that is so long.
    pub fn openings(&self, moves: usize) -> impl Iterator<Item = Line> {
        self.lines.iter().filter_map(move |line| line.get(..moves)).map(<[Point]>::to_vec)
    }
}

pub fn sgf_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: Vec<_> =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<_, _>>()?;
    let paths = entries.into_iter().map(walkdir::DirEntry::into_path);
    Ok(paths
        .filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sgf")))
        .collect())
}

/// The main line as far as its first pass, if it is a [`Line`].
fn plain_line(record: &Record) -> Option<Line> {
    let is_plain =
        record.size() == Size::STANDARD && record.main_line().all(|node| node.setup().is_empty());
    let mut game = new_game();
    let stones = record.moves().map_while(|(color, play)| Some((color, play.point()?)));
    let checked = |(color, point): (Color, Point)| {
        (color == game.to_move() && game.play(point).is_ok()).then_some(point)
    };
    stones.map(checked).collect::<Option<Line>>().filter(|line| is_plain && !line.is_empty())
}

/// Games with the habits of real ones, which matter to branch prediction: most moves are near the
/// last, ataris are often answered, and stones are seldom thrown away.
fn seeded_games() -> Vec<Game> {
    let mut random = Pcg64Mcg::seed_from_u64(2);
    let mut one_game = || {
        let length = random.random_range(120..280);
        let mut game = new_game();
        while game.move_count() < length {
            let point = propose(&game, &mut random);
            if is_plausible(&game, point, &mut random) {
                _ = game.play(point);
            }
        }
        game
    };
    (0..GAMES).map(|_| one_game()).collect()
}

fn propose(game: &Game, random: &mut Pcg64Mcg) -> Point {
    let last = game.last_move().and_then(|(_, play)| play.point());
    let (board, size) = (game.board(), game.size());
    let nearby = last.filter(|_| random.random_bool(0.85)).and_then(|last| {
        let mut chains =
            size.neighbors(last).chain([last]).filter_map(|point| board.chain_at(point));
        let atari =
            chains.find_map(|chain| chain.atari_point()).filter(|_| random.random_bool(0.8));
        let reach = if random.random_bool(0.6) { 1 } else { 2 };
        let mut shift =
            |line: usize| (line + random.random_range(0..=2 * reach)).wrapping_sub(reach);
        atari.or(size.point(shift(last.column()), shift(last.row())))
    });
    nearby.or_else(|| size.points().iter().choose(random)).expect("a board has points")
}

fn is_plausible(game: &Game, point: Point, random: &mut Pcg64Mcg) -> bool {
    let mut next = game.position().clone();
    let captures = next.play(point).is_ok_and(|effect| !effect.captured().is_empty());
    let in_atari = next.board().chain_at(point).is_some_and(|chain| chain.atari_point().is_some());
    !game.board().is_eye(point, game.to_move())
        && (captures || !in_atari || random.random_bool(0.1))
}

/// Uniformly random games, stopped when 50 points are left empty.
pub fn crowded(count: usize) -> Vec<Line> {
    let mut random = Pcg64Mcg::seed_from_u64(3);
    let mut one_game = || {
        let mut game = new_game();
        let mut line = Line::new();
        while game.board().empty_points().len() > 50 {
            let fills_no_eye = |&point: &Point| !game.board().is_eye(point, game.to_move());
            let point = game.legal_points().iter().filter(fills_no_eye).choose(&mut random)?;
            game.play(point).ok()?;
            line.push(point);
        }
        Some(line)
    };
    std::iter::repeat_with(&mut one_game).flatten().take(count).collect()
}
