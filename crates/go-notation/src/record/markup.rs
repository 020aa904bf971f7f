use std::collections::BTreeMap;

use go_core::Point;

use super::edit::NodeMut;
use super::error::EditError;
use super::node::Node;
use crate::coordinates::{from_letters, to_letters};
use crate::property::{Property, escape, push_raw, simple_text};

/// What a record draws on a point.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Markup {
    /// `CR`.
    Circle,
    /// `SQ`.
    Square,
    /// `TR`.
    Triangle,
    /// `MA`, or the old `M`.
    Cross,
    /// `LB`, or the old `L`. The text may be of any length.
    Label(String),
}

const SHAPES: [(&str, Markup); 4] = [
    ("CR", Markup::Circle),
    ("SQ", Markup::Square),
    ("TR", Markup::Triangle),
    ("MA", Markup::Cross),
];

/// Shapes and labels, either of which may stand alone on a point or share it with the other.
#[derive(Default)]
struct Layers {
    shapes: BTreeMap<Point, Markup>,
    labels: BTreeMap<Point, Markup>,
}

impl Layers {
    fn of(node: Node<'_>) -> Self {
        let mut layers = Self::default();
        for (name, shape) in SHAPES {
            layers.shapes.extend(node.points(name).into_iter().map(|point| (point, shape.clone())));
        }
        let labels = node.property("LB").into_iter().flat_map(Property::pairs);
        layers.labels.extend(labels.filter_map(|(place, label)| {
            Some((from_letters(&place)?, Markup::Label(simple_text(label?).into_owned())))
        }));
        layers
    }

    fn add(&mut self, point: Point, mark: Markup) {
        let layer =
            if matches!(mark, Markup::Label(_)) { &mut self.labels } else { &mut self.shapes };
        layer.insert(point, mark);
    }

    fn put(&self, node: &mut NodeMut<'_>) {
        let mut text = String::new();
        for (name, shape) in SHAPES {
            let points = self.shapes.iter().filter(|&(_, mark)| *mark == shape);
            push_raw(&mut text, name, points.map(|(&point, _)| to_letters(point)));
        }
        let labels = self.labels.iter().filter_map(|(&point, mark)| match mark {
            Markup::Label(label) => Some(format!("{}:{}", to_letters(point), escape(label))),
            _ => None,
        });
        push_raw(&mut text, "LB", labels);
        node.replace(|name| name == "LB" || SHAPES.iter().any(|shape| shape.0 == name), &text);
    }
}

impl Node<'_> {
    /// Its marks and labels, one to a point, in reading order. A label hides a shape, which
    /// [`Node::points`] still lists.
    pub fn markup(self) -> Vec<(Point, Markup)> {
        let Layers { mut shapes, labels } = Layers::of(self);
        shapes.extend(labels);
        shapes.into_iter().collect()
    }
}

impl NodeMut<'_> {
    /// Replaces the shape on one point, or its label, and leaves the other. `None` clears both.
    ///
    /// ```
    /// use go_notation::{Markup, Record};
    ///
    /// let mut record: Record = "(;TR[aa]LB[aa:A])".parse()?;
    /// record.root_mut().set_mark(go_core::Point::new(0, 0)?, Some(Markup::Circle))?;
    /// assert!(record.to_sgf().contains("CR[aa]LB[aa:A]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the point is off the board.
    pub fn set_mark(&mut self, point: Point, mark: Option<Markup>) -> Result<(), EditError> {
        self.require_on_board([point])?;
        let mut layers = Layers::of(self.as_node());
        match mark {
            Some(mark) => layers.add(point, mark),
            None => drop((layers.shapes.remove(&point), layers.labels.remove(&point))),
        }
        layers.put(self);
        Ok(())
    }

    /// The points must be on the board.
    pub(crate) fn put_markup(&mut self, drawn: BTreeMap<Point, Markup>) {
        let mut new = Layers::default();
        drawn.into_iter().for_each(|(point, mark)| new.add(point, mark));
        new.put(self);
    }
}
