//! Finished games, with who owns each point by the players' marks.

use std::collections::HashMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use go_core::{Board, Color, Game, Point, PointSet, Size};
use go_notation::{ReadOptions, Record, Replay, ReplayOptions};
use go_score::training::is_self_atari;

use crate::random::Random;
use crate::truth::{self, Truth};

pub struct MarkedGame {
    game: Game,
    /// By colour: territory and living stones. Nobody owns a dame.
    owned: [PointSet; 2],
}

pub struct Split {
    pub training: Vec<MarkedGame>,
    /// By folder.
    pub held_out: Vec<Vec<MarkedGame>>,
}

/// The folders' games. The first of each `held_out_every` in a folder is kept out of training.
pub fn split(folders: &[PathBuf], held_out_every: usize) -> Result<Split> {
    let mut split = Split { training: Vec::new(), held_out: Vec::new() };
    for folder in folders {
        let mut held_out = Vec::new();
        for (index, game) in read_folder(folder)?.into_iter().enumerate() {
            if index % held_out_every == 0 { &mut held_out } else { &mut split.training }
                .push(game);
        }
        split.held_out.push(held_out);
    }
    ensure!(
        !split.training.is_empty(),
        "give folders of SGF records with territory marks (TB, TW)"
    );
    Ok(split)
}

/// The games of the folder's SGF files, in the order of their names. A game with no marks takes its
/// territory from `truth.jsonl`, or else is left out.
fn read_folder(folder: &Path) -> Result<Vec<MarkedGame>> {
    let truths = truth::read(folder)?.into_iter().flatten();
    let truths: HashMap<_, _> = truths.map(|truth| (folder.join(&truth.file), truth)).collect();
    let mut games = Vec::new();
    for path in files_in(folder, "sgf")? {
        for record in read_records(&path)? {
            let game = MarkedGame::new(&record, truths.get(&path));
            games.extend(game.with_context(|| format!("in {}", path.display()))?);
        }
    }
    Ok(games)
}

/// The files of one kind in a folder, in the order of their names.
pub fn files_in(folder: &Path, kind: &str) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == kind));
    paths.sort();
    Ok(paths)
}

/// The games of a folder, marked or not.
pub fn read_games(folder: &Path) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for path in files_in(folder, "sgf")? {
        for record in read_records(&path)? {
            let replay = at_end(&record).with_context(|| format!("in {}", path.display()))?;
            games.push(replay.into_game());
        }
    }
    Ok(games)
}

fn at_end(record: &Record) -> Result<Replay<'_>> {
    let mut replay = Replay::new(record, &ReplayOptions::new().with_force(true));
    replay.go_to_end()?;
    Ok(replay)
}

pub fn read_records(path: &Path) -> Result<Vec<Record>> {
    let read = || -> Result<_> {
        Ok(go_notation::read(&fs::read(path)?, &ReadOptions::new())?.collect::<Result<_, _>>()?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

impl MarkedGame {
    fn new(record: &Record, truth: Option<&Truth>) -> Result<Option<Self>> {
        let replay = at_end(record)?;
        let mut marks = ["TB", "TW"].map(|name| replay.node().points(name));
        if marks.iter().all(PointSet::is_empty) {
            let listed = truth.map(|truth| truth.territory(record.size())).transpose()?;
            let Some(territory) = listed.flatten() else { return Ok(None) };
            marks = territory;
        }
        Ok(Some(Self::from_territory(replay.into_game(), &marks)))
    }

    /// `territory` is Black's and White's, with the points under dead stones.
    pub fn from_territory(game: Game, territory: &[PointSet; 2]) -> Self {
        let owned = Color::ALL.map(|color| {
            let living = game.board().stones(color) - &territory[color.opponent() as usize];
            living | &territory[color as usize]
        });
        Self { game, owned }
    }

    pub fn owned(&self, color: Color) -> &PointSet {
        &self.owned[color as usize]
    }

    pub fn owner(&self, point: Point) -> Option<Color> {
        Color::ALL.into_iter().rfind(|&color| self.owned(color).contains(point))
    }

    pub fn to_move_after(&self, moves: usize) -> Color {
        self.game.moves().nth(moves).map_or(self.game.to_move(), |(color, _)| color)
    }

    /// The board so many moves before the end.
    pub fn board(&self, moves_left: usize) -> Board {
        let earlier = self.game.board_after(self.game.move_count().saturating_sub(moves_left));
        earlier.unwrap_or_else(|| self.game.board().clone())
    }

    pub fn move_count(&self) -> usize {
        self.game.move_count()
    }

    /// Whether the game ends with a dame that neither side can fill.
    pub fn has_seki(&self) -> bool {
        let board = self.game.board();
        let is_barred = |point: Point, color| {
            let mut neighbors = board.size().neighbors(point);
            neighbors.any(|next| board.get(next) == Some(color))
                && is_self_atari(board, point, color)
        };
        let mut dame =
            board.empty_points().into_iter().filter(|&point| self.owner(point).is_none());
        dame.any(|point| Color::ALL.into_iter().all(|color| is_barred(point, color)))
    }
}

/// A rectangle of the board with such sides, unless it leaves a chain with no liberty.
pub fn window(board: &Board, sides: Range<usize>, random: &mut Random) -> Option<Board> {
    let [(left, width), (top, height)] =
        [board.size().width(), board.size().height()].map(|side| {
            let length = side.min(sides.start + random.below(sides.len()));
            let slack = side - length;
            // Most fights are on the edge.
            ([0, slack, random.below(slack + 1)][random.below(3)], length)
        });
    let size = Size::new(width, height).ok()?;
    let stones = size.points().into_iter().filter_map(|point| {
        let source = Point::new(left + point.column(), top + point.row()).ok()?;
        Some((point, board.get(source)?))
    });
    Board::from_stones(size, stones).ok().filter(all_have_liberties)
}

pub fn all_have_liberties(board: &Board) -> bool {
    board.chains().all(|chain| !chain.liberties().is_empty())
}
