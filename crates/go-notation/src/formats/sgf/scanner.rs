//! Takes apart a node that is not well formed, or whose values need mending.

use std::borrow::Cow;

use super::lookahead::{end_of_stray_text, end_of_text, ends_node, property_at};
use crate::property::{Entry, Kind, Shape, closing_bracket, skip_space};
use crate::text::{Excerpt, Findings, WarningKind};

pub(super) struct Scanner<'a, 'f> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    pub(super) findings: &'f mut Findings,
    /// Old files spell out every name, which is one habit and not a thousand faults.
    pub(super) has_renamed: bool,
}

impl<'a> Scanner<'a, '_> {
    pub(super) fn warn(
        &mut self,
        kind: WarningKind,
        offset: usize,
        message: impl std::fmt::Display,
    ) {
        self.findings.add(kind, offset, message);
    }

    /// The properties up to the end of the node.
    pub(super) fn entries(&mut self) -> Vec<Entry<'a>> {
        let (bytes, mut entries) = (self.text.as_bytes(), Vec::new());
        self.at = skip_space(bytes, self.at);
        while self.at < bytes.len() && !ends_node(bytes, self.at) {
            let Some((name_end, open)) = property_at(bytes, self.at) else {
                self.skip_stray_text();
                continue;
            };
            let (offset, name) = (self.at, self.name(name_end));
            let values = self.values(Kind::of(&name), open);
            entries.extend((!values.is_empty()).then_some(Entry { name, values, offset }));
        }
        entries
    }

    pub(super) fn skip_stray_text(&mut self) {
        let end = end_of_stray_text(self.text.as_bytes(), self.at);
        let stray = Excerpt(self.text[self.at..end].trim_end());
        self.warn(WarningKind::StrayText, self.at, format_args!("skipped {stray}"));
        self.at = end;
    }

    /// In capitals alone: `AddBlack` is `AB`, `sz` is `SZ` and `LZ2` is `LZTWO`.
    fn name(&mut self, end: usize) -> Cow<'a, str> {
        const DIGITS: [&str; 10] =
            ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"];
        let written = &self.text[self.at..end];
        if written.bytes().all(|byte| byte.is_ascii_uppercase()) {
            return written.into();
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
        if !std::mem::replace(&mut self.has_renamed, true) {
            let message =
                format!("read the name {} as {name:.30}, and others likewise", Excerpt(written));
            self.warn(WarningKind::PropertyName, self.at, message);
        }
        name.into()
    }

    fn values(&mut self, kind: Kind, mut open: usize) -> Vec<Cow<'a, str>> {
        let (bytes, mut values) = (self.text.as_bytes(), Vec::new());
        if let (Shape::Move, [b'a'..=b'z', b'a'..=b'z', ..]) = (kind.shape, &bytes[open + 1..])
            && ends_node(bytes, skip_space(bytes, open + 3))
        {
            self.warn(WarningKind::UnbalancedBracket, open + 3, "supplied the \"]\" of a move");
            self.at = skip_space(bytes, open + 3);
            return vec![self.text[open + 1..open + 3].into()];
        }
        while bytes.get(open) == Some(&b'[') {
            let Some(close) = closing_bracket(bytes, open) else {
                let rest = Excerpt(&self.text[self.at..]);
                self.warn(
                    WarningKind::CutShort,
                    self.at,
                    format_args!("the input ends inside {rest}"),
                );
                self.at = bytes.len();
                break;
            };
            let end = if kind.is_free_text() { end_of_text(bytes, open, close) } else { close };
            values.push(self.escaped(open, close, end));
            open = skip_space(bytes, end + 1);
            self.at = open;
        }
        values
    }

    /// The value from `open` to `end`, with a backslash before each `]` from `close` on.
    fn escaped(&mut self, open: usize, mut close: usize, end: usize) -> Cow<'a, str> {
        let mut value = Cow::from(&self.text[open + 1..close]);
        if close < end {
            let message = "kept a \"]\" that has no backslash as part of the text";
            self.warn(WarningKind::UnbalancedBracket, close, message);
        }
        while close < end {
            let next = closing_bracket(self.text.as_bytes(), close).unwrap_or(end);
            value.to_mut().extend(["\\", &self.text[close..next]]);
            close = next;
        }
        value
    }
}
