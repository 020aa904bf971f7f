//! Times several libraries on one piece of work, in alternation.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// Each entrant runs until it has had this long. Its best run counts.
const TIME_EACH: Duration = Duration::from_millis(1200);

/// What a run did. Entrants that agree on it did the same work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Moves, lists, nodes or bytes: what the time is divided by.
    pub units: u64,
    pub checksum: u64,
}

impl Tally {
    pub fn mix(&mut self, value: u64) {
        self.checksum = (self.checksum ^ value).wrapping_mul(0x0100_0000_01b3).rotate_left(5);
    }
}

/// A run is timed or verifying. Only a verifying one pays for a thorough checksum.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Run {
    Verifying,
    Timed,
}

pub type Work<'data> = Box<dyn FnMut(Run) -> Tally + 'data>;

/// Nanoseconds a unit, for this project and for each peer. The first peer is the one to beat.
pub struct Times {
    pub ours: f64,
    pub peers: Vec<(&'static str, f64)>,
}

pub fn race<'data>(ours: Work<'data>, peers: Vec<(&'static str, Work<'data>)>) -> Result<Times> {
    let mut entrants: Vec<(&str, Work<'data>)> =
        [("ours", ours)].into_iter().chain(peers).collect();
    let expected = entrants[0].1(Run::Verifying);
    ensure!(expected.units > 0, "there is no work to time");
    for (name, work) in &mut entrants[1..] {
        let tally = work(Run::Verifying);
        ensure!(tally == expected, "{name} did other work: {tally:?}, not {expected:?}");
    }

    let mut spent = vec![Duration::ZERO; entrants.len()];
    let mut best = vec![Duration::MAX; entrants.len()];
    while let Some(next) =
        (0..spent.len()).filter(|&i| spent[i] < TIME_EACH).min_by_key(|&i| spent[i])
    {
        let (name, work) = &mut entrants[next];
        let start = Instant::now();
        let tally = work(Run::Timed);
        let elapsed = start.elapsed();
        ensure!(tally.units == expected.units, "{name} did other work when timed");
        spent[next] += elapsed;
        best[next] = best[next].min(elapsed);
    }

    let per_unit = |time: &Duration| time.as_secs_f64() * 1e9 / expected.units as f64;
    let peers = entrants.iter().zip(&best).skip(1).map(|((name, _), time)| (*name, per_unit(time)));
    Ok(Times { ours: per_unit(&best[0]), peers: peers.collect() })
}
