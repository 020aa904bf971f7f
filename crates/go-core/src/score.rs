use alloc::format;
use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign, Neg, Sub, SubAssign};
use core::str::FromStr;

/// A number of points, exact to a hundredth: a komi, a player's total or a margin.
///
/// It prints and parses as a plain decimal. Sums saturate instead of overflowing.
///
/// ```
/// use go_core::Score;
///
/// let komi: Score = "6.5".parse()?;
/// assert_eq!(komi, Score::from_halves(13));
/// assert_eq!((Score::from_points(4) - komi).to_string(), "-2.5");
/// # Ok::<(), go_core::ParseScoreError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i64);

impl Score {
    /// No points.
    pub const ZERO: Self = Self(0);

    /// Whole points.
    pub const fn from_points(points: i64) -> Self {
        Self::from_hundredths(points.saturating_mul(100))
    }

    /// One point for each of so many stones or intersections.
    pub fn from_count(count: usize) -> Self {
        Self::from_points(i64::try_from(count).unwrap_or(i64::MAX))
    }

    /// Half points: 13 makes 6.5.
    pub const fn from_halves(halves: i64) -> Self {
        Self::from_hundredths(halves.saturating_mul(50))
    }

    /// Hundredths of a point: 650 makes 6.5.
    pub const fn from_hundredths(hundredths: i64) -> Self {
        // The range is symmetric, so that negation cannot overflow.
        Self(if hundredths == i64::MIN { -i64::MAX } else { hundredths })
    }

    /// The exact value, in hundredths of a point.
    pub const fn hundredths(self) -> i64 {
        self.0
    }

    /// The nearest float, for output. Half and quarter points convert exactly.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// The value without its sign.
    #[must_use]
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_hundredths(self.0.saturating_add(other.0))
    }
}

impl Sub for Score {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_hundredths(self.0.saturating_sub(other.0))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Score {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = self.0.unsigned_abs();
        let digits = format!("{}.{:02}", hundredths / 100, hundredths % 100);
        formatter.pad_integral(self.0 >= 0, "", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl FromStr for Score {
    type Err = ParseScoreError;

    fn from_str(text: &str) -> Result<Self, ParseScoreError> {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = || whole.bytes().chain(fraction.bytes());
        if digits().next().is_none() || !digits().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseScoreError::NotANumber);
        }
        if fraction.bytes().skip(2).any(|digit| digit != b'0') {
            return Err(ParseScoreError::TooPrecise);
        }
        let hundredths = digits()
            .chain(*b"00")
            .take(whole.len() + 2)
            .try_fold(0_i64, |sum, digit| sum.checked_mul(10)?.checked_add(i64::from(digit - b'0')))
            .ok_or(ParseScoreError::TooLarge)?;
        Ok(Self(if text.starts_with('-') { -hundredths } else { hundredths }))
    }
}

/// Why a text is not a [`Score`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseScoreError {
    /// It is not a plain decimal.
    #[error("expected a number of points, such as 6.5")]
    NotANumber,
    /// It has more than two decimal places.
    #[error("points have two decimal places at most")]
    TooPrecise,
    /// It does not fit.
    #[error("too many points")]
    TooLarge,
}
