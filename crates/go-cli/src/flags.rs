//! The flags that several commands take.

mod values;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use go_core::{Score, Size};
use go_notation::{Branch, Encoding, Node, NodeMut, ReadOptions, Record, ReplayOptions, RuleSet};

use crate::output::{Failure, Format};

#[derive(Args)]
pub(crate) struct Inputs {
    /// Records (SGF, GIB, NGF, UGF), diagrams, lists of moves or folders; - for standard input
    #[arg(value_name = "INPUT", required_unless_present = "moves", conflicts_with = "moves")]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Input")]
pub(crate) struct Reading {
    /// Take these moves instead of a file, as in "D4 Q16 pass"
    #[arg(long)]
    pub(crate) moves: Option<String>,

    /// The board for a list of moves or a new game, as in 9 or 19x13 [default: 19]
    #[arg(long, value_parser = values::size)]
    pub(crate) size: Option<Size>,

    /// Take only game N of a collection
    #[arg(long, value_name = "N")]
    pub(crate) game: Option<NonZeroUsize>,

    /// Read the input in this character set, as in gbk, instead of detecting it
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,

    /// Override the record's rules: classic, japanese, korean, chinese, aga, new-zealand, ing, tromp-taylor or stone-scoring
    #[arg(help_heading = "Rules", long, value_name = "NAME", value_parser = values::RuleSetParser, hide_possible_values = true)]
    pub(crate) rules: Option<RuleSet>,

    /// Override the record's komi
    #[arg(help_heading = "Rules", long, value_name = "POINTS", allow_negative_numbers = true, value_parser = values::komi)]
    komi: Option<Score>,

    /// Play illegal moves as SGF editors do, with a warning
    #[arg(help_heading = "Rules", long)]
    pub(crate) force: bool,
}

impl Reading {
    pub(crate) fn read_options(&self) -> ReadOptions {
        let options = self.size.into_iter().fold(ReadOptions::new(), ReadOptions::with_size);
        self.encoding.into_iter().fold(options, ReadOptions::with_encoding).with_force(self.force)
    }

    pub(crate) fn replay_options(&self) -> ReplayOptions {
        let options = self.rules.into_iter().fold(ReplayOptions::new(), ReplayOptions::with_rules);
        self.komi.into_iter().fold(options, ReplayOptions::with_komi).with_force(self.force)
    }

    /// Writes any `--rules` and `--komi` into each game of a record, which then needs neither.
    pub(crate) fn write_overrides(&self, record: &mut Record) {
        // A branch may be a game of its own.
        let has_terms =
            |node: &Node<'_>| ["KM", "RU", "RE"].iter().any(|name| node.property(name).is_some());
        let games = record
            .nodes()
            .filter(|node| (self.rules.is_some() || self.komi.is_some()) && has_terms(node));
        for id in games.chain([record.root()]).map(Node::id).collect::<Vec<_>>() {
            record.node_mut(id).iter_mut().for_each(|node| self.write_overrides_at(node));
        }
    }

    /// The same, for only the game that passes through a node.
    pub(crate) fn write_overrides_at(&self, node: &mut NodeMut<'_>) {
        self.rules.into_iter().for_each(|rules| node.set_rules(rules));
        self.komi.into_iter().for_each(|komi| node.set_komi(komi));
    }
}

#[derive(Args, Default)]
#[command(next_help_heading = "Input")]
pub(crate) struct LineChoice {
    /// Take a variation: 45:2 is the second at move 45. May be repeated
    #[arg(long = "branch", value_name = "MOVE:N")]
    pub(crate) branches: Vec<Branch>,

    /// Stop after move N
    #[arg(long, visible_alias = "at", value_name = "N")]
    pub(crate) to: Option<usize>,
}

impl LineChoice {
    /// Whether there are more branches than it takes to reach the `start` of a problem.
    pub(crate) fn picks_answer(&self, start: Node<'_>) -> bool {
        let above = std::iter::successors(start.parent(), |node| node.parent());
        self.branches.len() > above.filter(|node| node.children().nth(1).is_some()).count()
    }

    pub(crate) fn require_from_before_to(&self, from: Option<usize>) -> Result<(), Failure> {
        match from.zip(self.to) {
            Some((from, to)) if from > to => {
                Err(Failure::usage(format!("--from {from} is after --to {to}")))
            }
            _ => Ok(()),
        }
    }
}

#[derive(Args)]
pub(crate) struct Drawing {
    /// How to draw the board
    #[arg(long, default_value = "text", conflicts_with = "json")]
    pub(crate) format: Format,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct Destination {
    /// Write to this file
    #[arg(short, long, value_name = "PATH")]
    pub(crate) output: Option<PathBuf>,

    /// Replace a file that exists
    #[arg(long, requires = "output")]
    pub(crate) overwrite: bool,
}
