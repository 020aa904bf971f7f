use go_core::Score;

use crate::text::{has_odd_quarter, points_in};

/// Reads a komi in any of the spellings that records use, as points.
///
/// Quarters are Chinese stones, worth two points each. From 200 up, a whole number is hundredths of a
/// point or stone, as the Fox server writes them. A number with both a sign and a decimal
/// point, such as `+2.75`, is taken as it stands.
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
    let text = text.trim();
    let written = text.parse().ok().or_else(|| points_in(text))?;
    if text.starts_with(['+', '-']) && text.contains('.') {
        return Some(written);
    }
    if written.abs() < Score::from_points(200) || written.hundredths() % 100 != 0 {
        let is_stones = has_odd_quarter(written) && written <= Score::from_points(4);
        return Some(if is_stones { written + written } else { written });
    }
    let scaled = Score::from_hundredths(written.hundredths() / 100);
    Some(if scaled.abs() <= Score::from_points(4) { scaled + scaled } else { scaled })
}

/// A spelling that reads back exactly, whoever the record says wrote it.
pub(crate) fn format_komi(komi: Score) -> String {
    let plain = if komi.hundredths() % 100 == 0 { format!("{komi}.0") } else { komi.to_string() };
    if parse_komi(&plain) == Some(komi) { plain } else { format!("+{plain}") }
}
