use core::cmp::Ordering;
use core::fmt;

use crate::{Color, Score};

/// How a game ended.
///
/// ```
/// use go_core::{Color, Outcome};
///
/// let outcome = go_core::Rules::CLASSIC.outcome("-6.5".parse()?);
/// assert_eq!(outcome.winner(), Some(Color::White));
/// assert_eq!(outcome.to_string(), "White wins by 6.5 points");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Outcome {
    /// The given player won.
    Win(Color, WinBy),
    /// The totals were equal (jigo).
    Draw,
    /// No result, as after a triple ko.
    Void,
}

/// What decided a won game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum WinBy {
    /// The count, with the winner's lead, which is 0 where the rules give them a tie.
    Points(Score),
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser forfeited.
    Forfeit,
    /// Only the winner is known.
    Unspecified,
}

impl Outcome {
    /// The outcome of a count, from Black's total less White's. Equal totals draw: for rules that
    /// say otherwise, see [`Rules::outcome`](crate::Rules::outcome).
    pub(crate) fn from_margin(margin: Score) -> Self {
        match margin.cmp(&Score::ZERO) {
            Ordering::Greater => Self::Win(Color::Black, WinBy::Points(margin)),
            Ordering::Less => Self::Win(Color::White, WinBy::Points(-margin)),
            Ordering::Equal => Self::Draw,
        }
    }

    /// Black's total less White's, if the game was counted.
    pub fn margin(self) -> Option<Score> {
        match self {
            Self::Win(Color::Black, WinBy::Points(lead)) => Some(lead),
            Self::Win(Color::White, WinBy::Points(lead)) => Some(-lead),
            Self::Draw => Some(Score::ZERO),
            Self::Win(..) | Self::Void => None,
        }
    }

    pub(crate) fn has_negative_lead(self) -> bool {
        matches!(self, Self::Win(_, WinBy::Points(lead)) if lead < Score::ZERO)
    }

    /// The winner, if there is one.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Win(winner, _) => Some(winner),
            Self::Draw | Self::Void => None,
        }
    }
}

/// In words, as in "White wins by 6.5 points". The short form `W+6.5` belongs to `go-notation`.
impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(winner, WinBy::Points(Score::ZERO)) => {
                write!(formatter, "{winner} wins the tie")
            }
            Self::Win(winner, WinBy::Points(lead)) => {
                let unit = if *lead == Score::from_points(1) { "point" } else { "points" };
                write!(formatter, "{winner} wins by {lead} {unit}")
            }
            Self::Win(winner, WinBy::Resignation) => {
                write!(formatter, "{winner} wins by resignation")
            }
            Self::Win(winner, WinBy::Time) => write!(formatter, "{winner} wins on time"),
            Self::Win(winner, WinBy::Forfeit) => write!(formatter, "{winner} wins by forfeit"),
            Self::Win(winner, WinBy::Unspecified) => write!(formatter, "{winner} wins"),
            Self::Draw => formatter.write_str("a draw"),
            Self::Void => formatter.write_str("no result"),
        }
    }
}
