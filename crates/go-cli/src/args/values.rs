//! The values that flags take.

use std::ffi::OsStr;
use std::str::FromStr;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use go_core::{ParseScoreError, Score, Size};
use go_notation::RuleSet;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// ASCII, or colour on a terminal
    Text,
    /// Sensei's Library markup, for forums
    Sensei,
    /// A self-contained image
    Svg,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MarkSource {
    /// The players' own marks (TB and TW)
    Record,
    /// The scorer
    Auto,
    /// Nowhere: every stone is alive
    None,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Finish {
    /// Where the record has neither two closing passes nor marks
    #[default]
    Auto,
    /// Even after two passes
    Always,
    /// Count the board as it stands
    Never,
}

#[derive(Clone)]
pub(crate) enum Crop {
    ToFit,
    /// Still names, since what they mean depends on the board.
    Corners(String, String),
}

impl FromStr for Crop {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once([':', '-', ',']) {
            _ if text == "auto" => Ok(Self::ToFit),
            Some((corner, opposite)) => Ok(Self::Corners(corner.to_owned(), opposite.to_owned())),
            None => Err("expected two opposite corners, as in A19:K10"),
        }
    }
}

#[derive(Clone)]
pub(crate) struct EngineCommand {
    pub(crate) program: String,
    pub(crate) arguments: Vec<String>,
}

impl FromStr for EngineCommand {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash separates folders, and escapes nothing.
        let text = if cfg!(windows) { text.replace('\\', "\\\\") } else { text.to_owned() };
        let mut words = shlex::split(&text).ok_or("a quotation mark is not closed")?.into_iter();
        let program = words.next().ok_or("expected a command, as in 'gnugo --mode gtp'")?;
        Ok(Self { program, arguments: words.collect() })
    }
}

pub(super) fn size(text: &str) -> Result<Size, String> {
    let (width, height) = text.split_once(['x', 'X', '×', ':']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().map_err(|_| "expected a size such as 9 or 19x13");
    Size::new(side(width)?, side(height)?).map_err(|error| error.to_string())
}

pub(super) fn komi(text: &str) -> Result<Score, ParseScoreError> {
    text.trim().replace(',', ".").parse()
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 1e6);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds, above 0 and up to 1000000")
}

/// Takes every spelling that records use, and leaves hints and completions to clap.
#[derive(Clone)]
pub(super) struct RuleSetParser;

impl TypedValueParser for RuleSetParser {
    type Value = RuleSet;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<RuleSet, clap::Error> {
        value.to_string_lossy().parse().or_else(|_| {
            let names = PossibleValuesParser::new(RuleSet::ALL.iter().map(|rules| rules.name()));
            names.try_map(|name| name.parse()).parse_ref(
                command,
                argument,
                &value.to_ascii_lowercase(),
            )
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(RuleSet::ALL.iter().map(|rules| PossibleValue::new(rules.name()))))
    }
}
