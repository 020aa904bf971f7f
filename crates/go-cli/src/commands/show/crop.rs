//! `--crop`, whose corners are optional.

use std::path::Path;

use go_core::Size;
use go_notation::draw::Handout;
use go_notation::gtp;

use crate::output::Failure;

pub(super) enum Crop<'a> {
    ToFit,
    /// Still names, since what they mean depends on the board.
    Corners(&'a str, &'a str),
}

impl<'a> Crop<'a> {
    /// `None` if the word after the flag is no value of it, but an input.
    pub(super) fn of(word: &'a Path) -> Option<Self> {
        let is_point = |name: &str| {
            let row = name.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
            row.len() < name.len() && row.parse::<u8>().is_ok()
        };
        match word.to_str()? {
            "auto" => Some(Self::ToFit),
            text => {
                let (first, second) = text.split_once([':', '-', ','])?;
                (is_point(first) && is_point(second) && !word.exists())
                    .then_some(Self::Corners(first, second))
            }
        }
    }

    pub(super) fn apply(&self, handout: &mut Handout, size: Size) -> Result<(), Failure> {
        let corner = |name: &str| {
            gtp::parse_point(name, size).map_err(|error| Failure::usage(format!("--crop: {error}")))
        };
        for figure in handout.figures_mut() {
            match self {
                Self::ToFit => figure.crop_to_fit(),
                Self::Corners(first, second) => figure.crop(corner(first)?, corner(second)?),
            };
        }
        Ok(())
    }
}
