use go_core::Score;

use crate::numerals;

/// Reads a komi in any of the spellings that records use, as points.
///
/// Quarters are Chinese stones, worth two points each. From 200 up, a number is hundredths of a
/// point or of a stone, as the Fox server writes them.
///
/// ```
/// use go_notation::sgf::parse_komi;
///
/// for spelling in ["7.5", "7,5", "７．５", "3.75", "750", "375", "黑贴七目半", "3又3/4子"] {
///     assert_eq!(parse_komi(spelling), Some("7.5".parse()?));
/// }
/// assert_eq!(parse_komi("none"), None);
/// # Ok::<(), go_core::ParseScoreError>(())
/// ```
pub fn parse_komi(text: &str) -> Option<Score> {
    let written = text.parse().ok().or_else(|| numerals::points_in(text))?;
    let is_scaled = written.abs() >= Score::from_points(200) && written.hundredths() % 100 == 0;
    let komi = if is_scaled { Score::from_hundredths(written.hundredths() / 100) } else { written };
    let is_stones =
        komi.abs() <= Score::from_points(4) && (is_scaled || komi.abs().hundredths() % 50 == 25);
    Some(if is_stones { komi + komi } else { komi })
}
