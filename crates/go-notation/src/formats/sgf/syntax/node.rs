//! The syntax of any node. One that is not well formed is copied and patched.

use std::borrow::Cow;
use std::ops::Range;

use super::lookahead::{end_of_stray_text, end_of_text, property_at};
use super::patches::Patches;
use super::plain::Scanned;
use super::property::{closing_bracket, skip_space};
use crate::formats::sgf::values::kind::{Kind, is_free_text};
use crate::formats::sgf::values::point::{parse_point, parse_rectangle};
use crate::record::summary::{Check, Summary};
use crate::record::texts::Texts;
use crate::warning::{Excerpt, Findings, WarningKind};

/// Reads the nodes of one game.
pub(super) struct Scanner<'a> {
    text: &'a str,
    pub(super) findings: &'a mut Findings,
    patches: Patches,
    has_reported_small_letters: bool,
    /// Whether the node comes before any move.
    pub(super) is_opening: bool,
}

/// What scanning a node gives.
pub(super) struct Scan {
    pub(super) node: Scanned,
    pub(super) end: usize,
    /// Whether it ended at a second move, which starts the next node.
    pub(super) is_split: bool,
    /// A move taken out of the root.
    pub(super) root_move: Option<Scanned>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, findings: &'a mut Findings) -> Self {
        Self {
            text,
            findings,
            patches: Patches::default(),
            has_reported_small_letters: false,
            is_opening: false,
        }
    }

    pub(super) fn scan(&mut self, start: usize, is_root: bool, texts: &mut Texts) -> Scan {
        let bytes = self.text.as_bytes();
        let mut summary = Summary::EMPTY;
        let (mut first_move, mut root_move, mut is_split) = (None, None, false);
        let mut at = skip_space(bytes, start);
        self.patches.begin(start);
        while !matches!(bytes.get(at), None | Some(b';' | b'(' | b')')) {
            let Some((name_end, open)) = property_at(bytes, at) else {
                let end = self.skip_stray_text(at);
                at = self.cut_out(at..end);
                continue;
            };
            let mut name = standard_name(&self.text[at..name_end]);
            let is_setup = matches!(&*name, "B" | "W")
                && self.is_opening
                && first_move.is_none()
                && self.lists_points(open);
            if is_setup {
                let message =
                    format!("read {name} with several points, before any move, as A{name}");
                self.findings.add(WarningKind::PropertyName, at, message);
                name = format!("A{name}").into();
                self.patch(at..name_end, &name);
            }
            let kind = Kind::of(&name);
            let Some(close) = self.first_close(kind, open) else {
                at = self.cut_short(at);
                break;
            };
            let value = &self.text[open + 1..close];
            if let Kind::Move(color) = kind {
                is_split =
                    first_move.replace((color, value)).is_some_and(|first| first != (color, value));
                if is_split {
                    // Left where it stands, the text would run on into the next node.
                    self.cut_out(at..at);
                    break;
                }
                if is_root {
                    root_move.get_or_insert_with(|| self.lift_move(&name, value, at, texts));
                    at = self
                        .cut_out(at..skip_space(bytes, close + usize::from(bytes[close] == b']')));
                    continue;
                }
            }
            if let Cow::Owned(name) = &name
                && !is_setup
            {
                self.rename(at..name_end, name);
            }
            at = self.scan_values(is_free_text(&name, kind), open, close);
            summary.add(kind, value);
        }
        summary.ask_for_check(Check::All);
        let text = self.patches.finish(self.text, at, texts);
        Scan { node: Scanned { text, summary }, end: at, is_split, root_move }
    }

    /// Whether the values at `open` are a rectangle, or start with two points that differ.
    fn lists_points(&self, open: usize) -> bool {
        let point_at = |open: usize| {
            parse_point(self.text.get(open..open + 4)?.strip_prefix('[')?.strip_suffix(']')?)
        };
        let next = point_at(skip_space(self.text.as_bytes(), open + 4));
        point_at(open).zip(next).is_some_and(|(first, second)| first != second)
            || self.text.get(open + 1..open + 6).and_then(parse_rectangle).is_some()
    }

    pub(super) fn skip_stray_text(&mut self, at: usize) -> usize {
        let end = end_of_stray_text(self.text.as_bytes(), at);
        let message = format!("skipped {}", Excerpt(self.text[at..end].trim_end()));
        self.findings.add(WarningKind::StrayText, at, message);
        end
    }

    fn patch(&mut self, replaced: Range<usize>, with: &str) {
        self.patches.replace(self.text, replaced, with);
    }

    /// Gives the end of what it leaves out.
    fn cut_out(&mut self, range: Range<usize>) -> usize {
        self.patch(range.clone(), "");
        range.end
    }

    /// Where the `]` of a first value is, or should be.
    #[inline]
    fn first_close(&self, kind: Kind, open: usize) -> Option<usize> {
        let bytes = self.text.as_bytes();
        match (kind, &bytes[open + 1..]) {
            (Kind::Move(_), [b'a'..=b'z', b'a'..=b'z', ..])
                if matches!(bytes.get(skip_space(bytes, open + 3)), Some(b';' | b'(' | b')')) =>
            {
                Some(open + 3)
            }
            _ => closing_bracket(bytes, open),
        }
    }

    /// Goes past the values of a property.
    #[inline]
    fn scan_values(&mut self, is_text: bool, mut open: usize, mut close: usize) -> usize {
        let bytes = self.text.as_bytes();
        if bytes[close] != b']' {
            self.findings.add(
                WarningKind::UnbalancedBracket,
                close,
                "supplied the \"]\" of a move",
            );
            self.patch(close..close, "]");
            return skip_space(bytes, close);
        }
        loop {
            if is_text {
                close = self.escape_brackets(open, close);
            }
            let next = skip_space(bytes, close + 1);
            if bytes.get(next) != Some(&b'[') {
                return next;
            }
            let Some(next_close) = closing_bracket(bytes, next) else {
                return self.cut_short(next);
            };
            (open, close) = (next, next_close);
        }
    }

    /// Escapes each `]` that is part of a text, and gives the one that ends it.
    #[inline]
    fn escape_brackets(&mut self, open: usize, mut close: usize) -> usize {
        let end = end_of_text(self.text.as_bytes(), open, close);
        if end > close {
            let message = "kept a \"]\" that has no backslash as part of the text";
            self.findings.add(WarningKind::UnbalancedBracket, close, message);
        }
        while close < end {
            self.patch(close..close, "\\");
            close = closing_bracket(self.text.as_bytes(), close).unwrap_or(end);
        }
        end
    }

    /// Drops everything from `at` on.
    fn cut_short(&mut self, at: usize) -> usize {
        let message = format!("the input ends inside {}", Excerpt(&self.text[at..]));
        self.findings.add(WarningKind::CutShort, at, message);
        self.cut_out(at..self.text.len())
    }

    fn lift_move(&mut self, name: &str, value: &str, at: usize, texts: &mut Texts) -> Scanned {
        self.findings.add(WarningKind::MisplacedMove, at, "gave the root's move a node of its own");
        let text = format!("{name}[{value}]");
        let mut summary = Summary::of(&text);
        summary.ask_for_check(Check::All);
        Scanned { text: texts.add_mended(&text, at, []), summary }
    }

    fn rename(&mut self, written: Range<usize>, name: &str) {
        // Old files spell out every name, which is one habit and not a thousand faults.
        if !std::mem::replace(&mut self.has_reported_small_letters, true) {
            let old = Excerpt(&self.text[written.clone()]);
            let message = format!("read the name {old} as {name:.30}, and others likewise");
            self.findings.add(WarningKind::PropertyName, written.start, message);
        }
        self.patch(written, name);
    }
}

/// A name in capitals alone: `AddBlack` is `AB`, `sz` is `SZ` and `LZ2` is `LZTWO`.
#[inline]
fn standard_name(written: &str) -> Cow<'_, str> {
    const DIGITS: [&str; 10] =
        ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"];
    if written.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return Cow::Borrowed(written);
    }
    let has_capitals = written.bytes().any(|byte| byte.is_ascii_uppercase());
    let mut name = String::new();
    for byte in written.bytes() {
        match byte {
            b'0'..=b'9' => name.push_str(DIGITS[usize::from(byte - b'0')]),
            b'a'..=b'z' if has_capitals => {}
            _ => name.push(char::from(byte.to_ascii_uppercase())),
        }
    }
    Cow::Owned(name)
}
