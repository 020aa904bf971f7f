//! Finished games, with who owns each point by the players' marks.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use go_core::{Board, Color, Game, Point, PointSet};
use go_notation::{ReadOptions, Record, Replay, ReplayOptions};
use go_score::training::is_self_atari;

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
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "sgf"));
    paths.sort();
    let truths = truth::read(folder)?.into_iter().flatten();
    let truths: HashMap<_, _> = truths.map(|truth| (folder.join(&truth.file), truth)).collect();
    let mut games = Vec::new();
    for path in paths {
        for record in read_records(&path)? {
            let game = MarkedGame::new(&record, truths.get(&path));
            games.extend(game.with_context(|| format!("in {}", path.display()))?);
        }
    }
    Ok(games)
}

pub fn read_records(path: &Path) -> Result<Vec<Record>> {
    let read = || -> Result<_> {
        Ok(go_notation::read(&fs::read(path)?, &ReadOptions::new())?.collect::<Result<_, _>>()?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

impl MarkedGame {
    fn new(record: &Record, truth: Option<&Truth>) -> Result<Option<Self>> {
        let mut replay = Replay::new(record, &ReplayOptions::new().with_force(true));
        replay.go_to_end()?;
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
