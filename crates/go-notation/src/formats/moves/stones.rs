//! Stones that are listed by colour, and so are a position: `Black: A3 B3`, then `White: A2`.

use go_core::Color;

use super::word::{Meaning, Word, words};

/// The stones that a text opens with. There are none if it opens with moves.
pub(super) fn listed_by_color(text: &str) -> Vec<(Color, Word<'_>)> {
    let mut words = words(text).filter(|word| word.meaning != Meaning::Remark).peekable();
    let (mut stones, mut lists, mut has_colon) = (Vec::new(), Vec::new(), false);
    let mut heads_lines = true;
    while let Some(heading @ Word { meaning: Meaning::Player(color), .. }) = words.next()
        && lists.iter().all(|&(listed, _)| listed != color)
    {
        let before = text[..heading.offset].trim_end_matches([' ', '\t']);
        heads_lines &= before.is_empty() || before.ends_with(['\n', '\r', ';', '.']);
        let (earlier, mut end) = (stones.len(), heading.offset + heading.text.len());
        // `Moves:` ends a list, and `Black to play` is none.
        while let Some(word) = words.next_if(|word| {
            let gap = text[end..word.offset].lines().skip(1).last().unwrap_or_default();
            matches!(word.meaning, Meaning::Named | Meaning::Letters | Meaning::Pair { .. })
                && !word.is_to()
                && !gap.contains(char::is_alphabetic)
        }) {
            has_colon |= stones.len() == earlier && text[end..word.offset].contains([':', '：']);
            end = word.offset + word.text.len();
            stones.push((color, word));
        }
        lists.push((color, stones.len() - earlier));
    }
    // `W B4 D4` is White's move and Black's answer.
    let has_both = lists.iter().filter(|&&(_, length)| length > 0).count() == 2;
    let is_position =
        lists.iter().any(|&(_, length)| length > 1) && (has_colon || (has_both && heads_lines));
    if is_position { stones } else { Vec::new() }
}

/// What a word adds to a position whose last stone is listed at `last`. `Black to kill` gives the
/// turn and a remark.
pub(super) fn beside_stones<'a>(text: &'a str, word: Word<'a>, last: usize) -> Option<Word<'a>> {
    if word.meaning != Meaning::Remark && (word.offset <= last || word.is_to()) {
        return None;
    }
    let is_aim = ["kill", "live"].iter().any(|aim| word.text.eq_ignore_ascii_case(aim));
    if word.meaning != Meaning::Unknown || !is_aim {
        return Some(word);
    }
    let sentence =
        text[..word.offset + word.text.len()].rsplit(['\n', '\r', '.', ';', ',']).next()?;
    Some(Word { text: sentence.trim(), meaning: Meaning::Remark, ..word })
}
