//! Finished games, with who owns each point by the players' marks.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use go_core::{Board, Color, Game, Point};
use go_notation::{ReadOptions, Record, Replay, ReplayOptions};

use crate::model::ladder::is_self_atari;
use crate::model::point_map::PointMap;

pub struct MarkedGame {
    game: Game,
    /// Nobody owns a dame.
    pub owners: PointMap<Option<Color>>,
}

/// The games of the folder's SGF files, in the order of their names. Those with no marks are left out.
pub fn read_folder(folder: &Path) -> Result<Vec<MarkedGame>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "sgf"));
    paths.sort();
    let mut games = Vec::new();
    for path in paths {
        games.extend(read_file(&path).with_context(|| format!("cannot read {}", path.display()))?);
    }
    Ok(games)
}

fn read_file(path: &Path) -> Result<Vec<MarkedGame>> {
    let bytes = fs::read(path)?;
    let records = go_notation::read(&bytes, &ReadOptions::new())?;
    records
        .filter_map(|record| {
            record.map_or_else(
                |error| Some(Err(error.into())),
                |record| MarkedGame::new(&record).transpose(),
            )
        })
        .collect()
}

impl MarkedGame {
    fn new(record: &Record) -> Result<Option<Self>> {
        let mut replay = Replay::new(record, &ReplayOptions::new().with_force(true));
        replay.go_to_end()?;
        let marks = Color::ALL.map(|color| replay.node().territory(color) & record.size().points());
        if marks.iter().all(|marks| marks.is_empty()) {
            return Ok(None);
        }
        let game = replay.into_game();
        let mut owners = PointMap::new(game.size(), None);
        for color in Color::ALL {
            let living = game.board().stones(color) - &marks[color.opponent() as usize];
            owners.fill(&(living | &marks[color as usize]), Some(color));
        }
        Ok(Some(Self { game, owners }))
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
            board.empty_points().into_iter().filter(|&point| self.owners[point].is_none());
        dame.any(|point| Color::ALL.into_iter().all(|color| is_barred(point, color)))
    }
}
