//! What the searches for a capture and for an escape share: the fight, ko threats, the table of
//! positions already read, and the count of work.

use go_core::{Color, Move, Point, Position};

use super::budget::Budget;
use super::grid::{Cell, Grid, Liberties, scramble};
use super::hash::ByHash;
use super::zone::Zone;

/// A chain with so many liberties has escaped.
pub(super) const SAFE_LIBERTIES: usize = 5;
/// How often the side that has the ko threats may retake a ko at once, in one line of play.
const KO_THREATS: u8 = 2;
/// Longer than a ladder across the largest board. It bounds the stack.
const LONGEST_LINE: usize = 300;
/// The table starts afresh when it has grown to this.
const TABLE_BYTES: usize = 96 << 20;

/// The orders of threat that the search for a capture tells apart.
pub(super) const ORDERS: usize = 4;

/// What is known of a position, for the side that seeks a proof.
#[derive(Default)]
pub(super) struct Entry {
    /// The proof's zone.
    pub(super) zone: Option<Zone>,
    /// The move that worked, or the most natural one if none did. `None` is a pass.
    pub(super) best: Option<u16>,
    /// For each order, the least depth that has not been tried in vain.
    pub(super) untried: [u8; ORDERS],
}

/// What came of trying a move.
pub(super) enum Trial {
    Illegal,
    /// The side that seeks a proof has one after this move.
    Proved(Zone),
    Unproved,
}

pub(super) struct Search<'a> {
    pub(super) grid: Grid,
    /// The attacker wins by capturing any one of these stones.
    pub(super) targets: Vec<Cell>,
    pub(super) attacker: Color,
    pub(super) defender: Color,
    /// Who has ko threats.
    pub(super) ko_master: Option<Color>,
    /// Whether a lone target is safe once it has been taken back, even if it then falls after all.
    pub(super) ends_at_snapback: bool,
    threats_used: u8,
    /// By the length of the line, the move that last worked there.
    killers: Vec<Option<Cell>>,
    /// The boards of this line that followed a capture, since only those can come again.
    past: Vec<u64>,
    table: ByHash<Entry>,
    table_bytes: usize,
    pub(super) budget: &'a Budget<'a>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        position: &Position,
        defender: Color,
        targets: &[Point],
        budget: &'a Budget<'a>,
    ) -> Self {
        let grid = Grid::new(position);
        Self {
            targets: targets.iter().map(|&stone| grid.cell(stone)).collect(),
            grid,
            attacker: defender.opponent(),
            defender,
            ko_master: None,
            ends_at_snapback: false,
            threats_used: 0,
            killers: Vec::new(),
            past: Vec::new(),
            table: ByHash::default(),
            table_bytes: 0,
            budget,
        }
    }

    /// The point of a target that has been taken off.
    pub(super) fn captured_target(&self) -> Option<Cell> {
        self.targets.iter().copied().find(|&stone| !self.grid.has(stone, self.defender))
    }

    /// The target with the fewest liberties, and those.
    pub(super) fn weakest_target(&mut self) -> (Cell, Liberties) {
        let with_liberties = |&stone: &Cell| (stone, self.grid.liberties(stone, SAFE_LIBERTIES));
        let weakest = self.targets.iter().map(with_liberties).min_by_key(|(_, few)| few.len());
        weakest.unwrap_or_default()
    }

    /// Plays a move (`None` is a pass), reads on with `read`, and takes the move back. The zone of a
    /// proof, which is `prover`'s, is made to hold before the move.
    pub(super) fn try_move(
        &mut self,
        play: Option<Cell>,
        mover: Color,
        prover: Color,
        read: impl FnOnce(&mut Self) -> Option<Zone>,
    ) -> Trial {
        let work = 1 + self.grid.take_fill_work();
        if self.grid.depth() >= LONGEST_LINE || !self.budget.spend_many(work) {
            return Trial::Unproved;
        }
        let (threats_used, past) = (self.threats_used, self.past.len());
        if !self.play(play, mover) {
            return Trial::Illegal;
        }
        // A repetition proves nothing, for either side. So no proof depends on the way to it.
        let mut zone = if self.repeats(mover) { None } else { read(self) };
        if let Some(zone) = &mut zone {
            zone.add_last_move(&mut self.grid, mover, mover == prover);
        }
        self.grid.undo();
        self.threats_used = threats_used;
        self.past.truncate(past);
        zone.map_or(Trial::Unproved, Trial::Proved)
    }

    /// Tries a move of the side that the proof is against, and adds to `zone` why it does not help.
    /// False if it may help.
    pub(super) fn refute(
        &mut self,
        cell: Cell,
        mover: Color,
        zone: &mut Zone,
        read: impl FnOnce(&mut Self) -> Option<Zone>,
    ) -> bool {
        match self.try_move(Some(cell), mover, mover.opponent(), read) {
            Trial::Proved(refutation) => zone.add(&refutation),
            // The move that took the ko has all of that in its zone.
            Trial::Illegal if self.grid.ko_against(mover) == Some(cell) => zone.insert(cell),
            Trial::Illegal => zone.add_suicide(&mut self.grid, cell, mover),
            Trial::Unproved => return false,
        }
        true
    }

    /// Retaking a ko at once stands for a threat, its answer and the retake.
    fn play(&mut self, play: Option<Cell>, mover: Color) -> bool {
        let Some(cell) = play else {
            self.grid.pass(mover);
            return true;
        };
        if self.grid.ko_against(mover) == Some(cell) {
            if self.ko_master != Some(mover) || self.threats_used == KO_THREATS {
                return false;
            }
            self.threats_used += 1;
        }
        self.grid.play(cell, mover)
    }

    fn repeats(&mut self, mover: Color) -> bool {
        if self.grid.last_removed().is_empty() {
            return false;
        }
        let key = self.key(mover, mover);
        self.past.push(key);
        self.past[..self.past.len() - 1].contains(&key)
    }

    fn key(&self, mover: Color, prover: Color) -> u64 {
        let master = self.ko_master.map_or(2, |color| color as usize);
        let state = (usize::from(self.threats_used) * 3 + master) * 4;
        self.grid.hash() ^ scramble((1 << 20) + state + mover as usize * 2 + prover as usize)
    }

    pub(super) fn entry(&self, mover: Color, prover: Color) -> Option<&Entry> {
        self.table.get(&self.key(mover, prover))
    }

    /// Answers from the table if it can, or else from `read`, which is given the move that was best
    /// before and may change it.
    pub(super) fn remembering(
        &mut self,
        (mover, prover): (Color, Color),
        (order, depth): (usize, u8),
        read: impl FnOnce(&mut Self, &mut Option<Cell>) -> Option<Zone>,
    ) -> Option<Zone> {
        let key = self.key(mover, prover);
        let mut best = None;
        if let Some(entry) = self.table.get(&key) {
            if entry.zone.is_some() || depth < entry.untried[order - 1] {
                return entry.zone.clone();
            }
            best = entry.best.map(usize::from);
        }
        let zone = read(self, &mut best);
        if zone.is_none() && self.budget.left() == 0 {
            return None;
        }
        if self.table_bytes > TABLE_BYTES {
            self.table.clear();
            self.table_bytes = 0;
        }
        self.table_bytes += 2 * size_of::<(u64, Entry)>() + zone.as_ref().map_or(0, Zone::bytes);
        let entry = self.table.entry(key).or_default();
        entry.best = best.map(|cell| cell as u16);
        entry.zone.clone_from(&zone);
        entry.untried[..order].iter_mut().for_each(|least| *least = (*least).max(depth + 1));
        zone
    }

    pub(super) fn killer(&self) -> Option<Cell> {
        self.killers.get(self.grid.depth()).copied().flatten()
    }

    pub(super) fn set_killer(&mut self, play: Option<Cell>) {
        let depth = self.grid.depth();
        self.killers.resize(self.killers.len().max(depth + 1), None);
        self.killers[depth] = play;
    }

    /// The main line of the proof in the table, with `first` to move. It stops where a ko threat is
    /// due.
    pub(super) fn line(&mut self, first: Color, prover: Color) -> Vec<(Color, Move)> {
        let (mut line, mut mover) = (Vec::new(), first);
        while line.len() < LONGEST_LINE
            && let Some(Entry { zone: Some(_), best, .. }) = self.entry(mover, prover)
            && let play = best.map(usize::from)
            && (play.is_none() || self.grid.ko_against(mover) != play)
            && self.play(play, mover)
        {
            let point = play.and_then(|cell| self.grid.point(cell));
            line.push((mover, point.map_or(Move::Pass, Move::Place)));
            mover = mover.opponent();
        }
        line.iter().for_each(|_| self.grid.undo());
        while line.pop_if(|(_, last)| *last == Move::Pass).is_some() {}
        line
    }
}
