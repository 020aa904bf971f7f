//! Turning and mirroring a record.

use go_core::{Point, Size, Symmetry};

use super::data::Record;
use super::prose::{PROSE, with_points_mapped};
use crate::coordinates::{format_size, from_letters, parse_rectangle, to_letters};
use crate::property::{Kind, Property, Shape, original_name, push_raw};

impl Record {
    /// The record turned or mirrored, with every move, stone, mark, label, arrow and view, and the
    /// points that comments name, such as `Q16`. Nodes keep their ids. Other programs' private
    /// properties stay as they are.
    ///
    /// ```
    /// use go_core::Symmetry;
    ///
    /// let record: go_notation::Record = "(;SZ[9];B[ca]LB[aa:A])".parse()?;
    /// assert!(record.transformed(Symmetry::Rotate90).to_sgf().contains(";B[ic]LB[ia:A]"));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let (size, new_size) = (self.size, symmetry.map_size(self.size));
        let map = |point| map_point(point, symmetry, size);
        let image = |name: &str, raw: &str| map_value(name, raw, map).unwrap_or_else(|| raw.into());
        let mut record = self.rewritten(|property, text| match property.name() {
            "SZ" if size != new_size => push_raw(text, "SZ", [format_size(new_size)]),
            name => {
                let images = property.raw_values().map(|raw| match original_name(name) {
                    original if PROSE.contains(&original) => {
                        with_points_mapped(raw, (size, new_size), map)
                    }
                    original if original == name => image(name, raw),
                    // Values that were set aside stand one to a line.
                    original => {
                        let images = raw.split('\n').map(|raw| image(original, raw));
                        images.collect::<Vec<_>>().join("\n")
                    }
                });
                push_raw(text, name, images);
            }
        });
        record.size = new_size;
        record
    }

    /// A copy in which each property is as `rewrite` appends it to its node's text.
    pub(crate) fn rewritten(&self, rewrite: impl Fn(Property<'_>, &mut String)) -> Self {
        let mut record = self.clone();
        for node in self.nodes() {
            let mut text = String::new();
            node.properties().for_each(|property| rewrite(property, &mut text));
            record.tree.set_edited(node.id(), text);
        }
        record
    }
}

/// A point off the board stays off it.
pub(super) fn map_point(point: Point, symmetry: Symmetry, size: Size) -> Point {
    symmetry.map_point(point, size).unwrap_or_else(|| match symmetry.map_size(size) == size {
        true => point,
        false => Point::new(point.row(), point.column()).unwrap_or(point),
    })
}

/// `None` if the value names no point.
fn map_value(name: &str, raw: &str, map: impl Fn(Point) -> Point) -> Option<String> {
    let image = |letters: &str| Some(to_letters(map(from_letters(letters.trim())?)));
    // Old files select and outline points with these.
    let shape =
        if matches!(name, "SE" | "SC" | "RG") { Shape::Points } else { Kind::of(name).shape };
    match (shape, raw.split_once(':')) {
        (Shape::Move | Shape::Points | Shape::PointsOrNone, None) => image(raw),
        (Shape::Points | Shape::PointsOrNone, Some((first, last))) => {
            let (first, last) = parse_rectangle(&format!("{}:{}", image(first)?, image(last)?))?;
            Some(format!("{}:{}", to_letters(first), to_letters(last)))
        }
        (Shape::Lines, Some((from, to))) => Some(format!("{}:{}", image(from)?, image(to)?)),
        (Shape::Labels, Some((place, label))) => Some(format!("{}:{label}", image(place)?)),
        _ => None,
    }
}
