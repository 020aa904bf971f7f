//! The flags that say which stones are dead, and whether to finish the game.

use clap::ValueEnum;
use go_core::{Game, PointSet};
use go_notation::{Replay, gtp};
use go_score::{Life, Marks, Scoring};

use crate::output::Failure;
use crate::view::count;

#[derive(clap::Args)]
pub(super) struct Marking {
    /// Where dead stones come from [default: the record if it has marks, else auto]
    #[arg(long, value_name = "SOURCE")]
    marks: Option<MarkSource>,

    /// Mark the chains at these points dead
    #[arg(long, value_name = "P,P", value_delimiter = ',')]
    dead: Vec<String>,

    /// Mark the chains at these points alive
    #[arg(long, value_name = "P,P", value_delimiter = ',')]
    alive: Vec<String>,

    /// Mark the chains at these points as in seki
    #[arg(long, value_name = "P,P", value_delimiter = ',')]
    seki: Vec<String>,

    /// Whether to play the dame, the protective moves and a last ko before counting
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    finish: Finish,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum MarkSource {
    /// The players' own marks (TB and TW)
    Record,
    /// The scorer
    Auto,
    /// Nowhere: every stone is alive
    None,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Finish {
    /// Where the record has neither two closing passes nor marks
    Auto,
    /// Even after two passes
    Always,
    /// Count the board as it stands
    Never,
}

impl Marking {
    /// The default is what `go-score` decides.
    pub(super) fn source(&self, replay: &Replay<'_>) -> MarkSource {
        let has_marks = replay.node().marked_territory().is_some();
        self.marks.unwrap_or(if has_marks { MarkSource::Record } else { MarkSource::Auto })
    }

    pub(super) fn score(&self, replay: &Replay<'_>) -> Result<Scoring, Failure> {
        let (game, mut scorer) = (replay.game(), count::scorer(replay));
        let fail = |error| Failure::faulty("bad-mark", count::explain_error(error, game));
        let mut marks = match self.marks {
            Some(MarkSource::Auto) => Marks::automatic(game),
            Some(MarkSource::None) => Marks::all_alive(game),
            Some(MarkSource::Record) if replay.node().marked_territory().is_none() => {
                let message = "the record marks no territory here; try --marks auto";
                return Err(Failure::faulty("no-marks", message));
            }
            _ => scorer.marks().map_err(fail)?,
        };
        correct(&mut marks, self, game)?;
        if self.finish != Finish::Auto {
            scorer = scorer.with_finishing(self.finish == Finish::Always);
        }
        scorer.with_marks(marks).score().map_err(fail)
    }
}

fn correct(marks: &mut Marks, marking: &Marking, game: &Game) -> Result<(), Failure> {
    let flags = [
        ("--dead", &marking.dead, Life::Dead),
        ("--alive", &marking.alive, Life::Alive),
        ("--seki", &marking.seki, Life::Seki),
    ];
    let mut corrected = PointSet::new();
    for (flag, lists, life) in flags {
        let mut named = PointSet::new();
        for name in lists.iter().flat_map(|list| list.split_whitespace()) {
            let refuse = |cause: String| Failure::usage(format!("{flag}: {cause}"));
            let point =
                gtp::parse_point(name, game.size()).map_err(|error| refuse(error.to_string()))?;
            if corrected.contains(point) {
                return Err(refuse(format!("another flag has marked the chain at {name} already")));
            }
            marks.set(point, life).map_err(|error| refuse(count::explain_error(error, game)))?;
            named.insert(point);
        }
        let chains = marks.verdicts().map(|(stones, _)| stones);
        chains.filter(|stones| !stones.is_disjoint(&named)).for_each(|stones| corrected |= stones);
    }
    Ok(())
}
