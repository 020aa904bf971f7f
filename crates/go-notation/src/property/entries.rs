//! The properties of a node that is being mended or written, taken apart.

use std::borrow::Cow;
use std::collections::BTreeMap;

use go_core::Size;

use super::normalise::{Form, normalise};
use super::table::{Kind, Shape};
use super::view::{Property, push_raw};
use crate::text::{Excerpt, Findings, Flaw, WarningKind};

/// A property whose values are still escaped.
#[derive(Clone)]
pub(crate) struct Entry<'a> {
    pub(crate) name: Cow<'a, str>,
    pub(crate) values: Vec<Cow<'a, str>>,
    /// Where it stands in the input.
    pub(crate) offset: usize,
}

impl<'a> Entry<'a> {
    pub(crate) fn new(
        name: impl Into<Cow<'a, str>>,
        values: impl IntoIterator<Item: Into<Cow<'a, str>>>,
    ) -> Self {
        Self { name: name.into(), values: values.into_iter().map(Into::into).collect(), offset: 0 }
    }

    /// Brings typed values into their standard form, and leaves out those that have none.
    pub(crate) fn mend(&mut self, size: Size, findings: &mut Findings) {
        let (name, offset, kind) = (&*self.name, self.offset, Kind::of(&self.name));
        if kind.shape == Shape::Comment && self.values.len() > 1 {
            findings.add(
                WarningKind::RepeatedProperty,
                offset,
                format!("joined the values of {name}"),
            );
        }
        let values = std::mem::take(&mut self.values).into_iter().enumerate();
        let mend = |(index, raw): (usize, Cow<'a, str>)| {
            let form = match index {
                1.. if kind.takes_one_value() => Form::Invalid("it takes one value"),
                _ if kind.is_typed() => normalise(kind.shape, &raw, size),
                _ => Form::Standard,
            };
            let shown = Excerpt(&raw);
            match form {
                Form::Standard => Some(raw),
                Form::Respelt(new) | Form::Reworded(new) => {
                    let sort = if kind.shape == Shape::Komi {
                        WarningKind::Komi
                    } else {
                        WarningKind::OddValue
                    };
                    // The old pass is standard too.
                    if raw != "tt" {
                        findings.add(
                            sort,
                            offset,
                            format!("read {shown} in {name} as {}", Excerpt(&new)),
                        );
                    }
                    Some(new.into())
                }
                Form::Invalid(reason) => {
                    let flaw =
                        Flaw { kind: WarningKind::BadValue, is_loss: !raw.trim().is_empty() };
                    findings.add(flaw, offset, format!("left out {shown} in {name}: {reason}"));
                    None
                }
            }
        };
        self.values = values.filter_map(mend).collect();
    }
}

impl<'a> From<Property<'a>> for Entry<'a> {
    fn from(property: Property<'a>) -> Self {
        Self { offset: property.offset(), ..Self::new(property.name(), property.raw_values()) }
    }
}

/// Each name once, where it first stood. Lists and comments are joined; otherwise the first holds.
pub(crate) fn merged<'a>(entries: Vec<Entry<'a>>, findings: &mut Findings) -> Vec<Entry<'a>> {
    let (mut merged, mut places) = (Vec::<Entry<'a>>::new(), BTreeMap::new());
    for entry in entries {
        let (place, offsets) =
            places.entry(entry.name.clone()).or_insert((merged.len(), Vec::new()));
        offsets.push(entry.offset);
        match merged.get_mut(*place) {
            Some(first) => first.values.extend(entry.values),
            None => merged.push(entry),
        }
    }
    for Entry { name, values, .. } in &mut merged {
        let (kind, mut is_loss) = (Kind::of(name), false);
        if kind.shape == Shape::Comment && values.len() > 1 {
            *values = vec![join_texts(values.iter().map(AsRef::as_ref)).into()];
        } else if kind.takes_one_value() && values.len() > 1 {
            let first = values.iter().find(|value| !value.is_empty()).cloned().unwrap_or_default();
            is_loss = values.iter().any(|value| !value.is_empty() && *value != first);
            *values = vec![first];
        }
        if let offsets @ [_, second, ..] = &places[name].1[..] {
            let action = if kind.takes_one_value() { "kept the first" } else { "joined them" };
            let message = format!("{name:.30} stands {} times in a node: {action}", offsets.len());
            findings.add(Flaw { kind: WarningKind::RepeatedProperty, is_loss }, *second, message);
        }
    }
    merged
}

/// The text of a node with these properties, [merged].
pub(crate) fn node_text<'a>(entries: impl IntoIterator<Item: Into<Entry<'a>>>) -> String {
    let (entries, mut text) = (entries.into_iter().map(Into::into).collect(), String::new());
    for entry in merged(entries, &mut Findings::default()) {
        push_raw(&mut text, &entry.name, entry.values);
    }
    text
}

/// One to a line, but for the empty ones.
pub(crate) fn join_texts<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}
