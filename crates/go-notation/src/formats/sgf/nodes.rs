//! From the text at a `;` to whole nodes. Nearly all need no repair, and are left where they stand.

use go_core::{Color, Size};

use super::lookahead::{ends_node, record_goes_on};
use super::repairs::{Repairs, split};
use super::scanner::Scanner;
use crate::coordinates::parse_size;
use crate::property::{
    Entry, Form, Kind, Role, Shape, normalise, properties_from, skip_space, unescape,
};
use crate::record::{Content, NodeId, Summary};
use crate::text::{Fault, ReadErrorKind, WarningKind};

/// With more properties, a node is not worth searching for a repeated name one by one.
const MOST_PLAIN_PROPERTIES: usize = 32;

/// Takes the commonest node, a move within the first 19 lines and nothing else, and gives its end.
#[inline]
pub(super) fn lone_move(bytes: &[u8], start: usize) -> Option<(Summary, usize)> {
    let &[player @ (b'B' | b'W'), b'[', column @ b'a'..=b's', row @ b'a'..=b's', b']', next] =
        bytes.get(start..start + 6)?
    else {
        return None;
    };
    let end = if next == b';' { start + 5 } else { skip_space(bytes, start + 5) };
    let color = if player == b'B' { Color::Black } else { Color::White };
    ends_node(bytes, end).then(|| (Summary::of_stone(color, column - b'a', row - b'a'), end))
}

pub(super) struct Nodes<'a, 'f> {
    pub(super) scanner: Scanner<'a, 'f>,
    pub(super) repairs: Repairs,
    /// Where the `SZ` stands that holds, once one does.
    pub(super) size_offset: Option<usize>,
    /// One on the main line, where the root has none. The game must then be read again.
    pub(super) late_size: Option<(Size, usize)>,
}

/// Where a node stands in its game.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) id: NodeId,
    pub(super) is_root: bool,
    pub(super) is_main_line: bool,
    /// Whether no move has come before.
    pub(super) is_opening: bool,
}

impl Nodes<'_, '_> {
    /// The node at the scanner's place, if it is well formed and its values are in order.
    #[inline]
    pub(super) fn plain(&mut self, is_root: bool) -> Option<Content> {
        let (text, start) = (self.scanner.text, self.scanner.at);
        let (mut summary, mut end, mut size) = (Summary::EMPTY, start, self.repairs.size);
        let (mut names, mut count, mut has_points) = ([""; MOST_PLAIN_PROPERTIES], 0, false);
        let (mut size_offset, mut is_old, mut ends_in_text) = (self.size_offset, true, false);
        for property in properties_from(text, start) {
            let (name, kind) = (property.name(), Kind::of(property.name()));
            let is_standard = |raw| matches!(normalise(kind.shape, raw, size), Form::Standard);
            let is_in_order = match (name, kind.role) {
                ("" | "L" | "M" | "VW" | "XB" | "XW", _) => false,
                (_, Role::Move(_)) if is_root || summary.play().is_some() => false,
                // A second list may set up a point again, and a rectangle counts towards a limit.
                (_, Role::Setup) if summary.has_setup() && kind.shape == Shape::Points => false,
                (_, Role::Setup) if property.raw_values().any(|raw| raw.len() > 2) => false,
                (_, Role::Header) if !is_root => false,
                ("SZ", _) if has_points => false,
                ("SZ", _) => {
                    size = Size::square(property.raw_value().parse().ok()?).ok()?;
                    size_offset = Some(property.offset());
                    true
                }
                ("GM", _) => property.raw_value() == "1",
                _ => !kind.is_typed() || property.raw_values().all(is_standard),
            };
            let takes_one = kind.takes_one_value() || kind.shape == Shape::Comment;
            if !is_in_order
                || (takes_one && property.has_several_values())
                || names[..count].contains(&name)
            {
                return None;
            }
            *names.get_mut(count)? = name;
            has_points |= kind.is_typed() && kind.shape != Shape::Komi;
            is_old &= name != "FF" || is_old_version(property.raw_value());
            ends_in_text = kind.is_free_text();
            summary.add(kind, property);
            (count, end) = (count + 1, property.end());
        }
        // What looks like the end of the node may be more of a text whose `]` has no backslash.
        let (bytes, end) = (text.as_bytes(), skip_space(text.as_bytes(), end));
        if !ends_node(bytes, end) || (ends_in_text && !record_goes_on(bytes, end)) {
            return None;
        }
        if is_root {
            (self.repairs.size, self.size_offset, self.repairs.is_old) =
                (size, size_offset, is_old);
        }
        self.scanner.at = end;
        Some(Content::in_source(start, summary))
    }

    /// Any node at the scanner's place, mended. It may turn out to be several.
    #[cold]
    pub(super) fn mended(&mut self, place: Place) -> Result<Vec<Content>, Fault> {
        let (start, entries) = (self.scanner.at, self.scanner.entries());
        self.take_header(&entries, place)?;
        let (findings, mut contents) = (&mut *self.scanner.findings, Vec::new());
        for entries in split(entries, (place.is_root, place.is_opening), findings) {
            let first = entries.first().filter(|_| !contents.is_empty());
            let origin = first.map_or(start, |entry| entry.offset);
            let text = self.repairs.mend(place.id.plus(contents.len()), entries, findings)?;
            contents.push(Content::written(text, Some(origin)));
        }
        Ok(contents)
    }

    fn take_header(&mut self, entries: &[Entry<'_>], place: Place) -> Result<(), Fault> {
        let stated = |name: &str| {
            let mut named = entries.iter().filter(|entry| entry.name == name);
            named.find_map(|entry| {
                Some((unescape(entry.values[0].trim()), entry.offset)).filter(|it| !it.0.is_empty())
            })
        };
        if place.is_root {
            self.repairs.is_old = stated("FF").is_none_or(|(version, _)| is_old_version(&version));
            if let Some((game, offset)) =
                stated("GM").filter(|(game, _)| game.parse::<u64>().is_ok_and(|game| game != 1))
            {
                let message = format!("this records another game than Go: GM is {game:.20}, not 1");
                return Err(Fault::new(ReadErrorKind::NotGo, offset, message));
            }
        }
        let Some((written, offset)) = stated("SZ") else { return Ok(()) };
        if place.is_root {
            (self.repairs.size, self.size_offset) = (parse_size(&written, offset)?, Some(offset));
        } else if self.size_offset.is_none() && self.late_size.is_none() && place.is_main_line {
            self.late_size = Some((parse_size(&written, offset)?, offset));
        } else {
            let deed = if self.size_offset == Some(offset) {
                "took it for the whole game"
            } else {
                "ignored it"
            };
            self.scanner.warn(
                WarningKind::MisplacedProperty,
                offset,
                format_args!("SZ belongs in the root: {deed}"),
            );
        }
        Ok(())
    }
}

fn is_old_version(version: &str) -> bool {
    matches!(version.trim(), "1" | "2" | "3")
}
