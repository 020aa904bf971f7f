/// Makes a record's text safe to show on one line of a terminal.
///
/// White space of any kind becomes a space. Control characters, which could start an escape
/// sequence, and the overrides that reorder text become `�`.
///
/// ```
/// assert_eq!(go_notation::draw::printable("a\tb\x1b[2J"), "a b\u{fffd}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let visible = |character: char| match character {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    text.chars().map(visible).collect()
}

/// The same without padding, unless nothing else is left.
pub(crate) fn non_blank(text: &str) -> Option<String> {
    Some(printable(text).trim().to_owned()).filter(|text| !text.is_empty())
}
