//! A record's own markup, on a figure.

use go_core::{Color, Point};

use super::figure::Figure;
use super::mark::{Mark, Stroke};
use super::window::Window;
use crate::coordinates::from_letters;
use crate::property::Property;
use crate::property::TERRITORY;
use crate::record::Node;

/// The properties that draw something on their own node only.
const DRAWN: [&str; 10] = ["CR", "SQ", "TR", "MA", "LB", "AR", "LN", "SL", "TB", "TW"];

pub(super) fn has_marks(node: Node<'_>) -> bool {
    node.properties().any(|property| DRAWN.contains(&property.name()))
}

/// `DD` and `VW` hold until a later node sets them again. These are the nodes that last did.
#[derive(Clone, Copy, Default)]
pub(super) struct Inherited<'a> {
    dimmed: Option<Node<'a>>,
    view: Option<Node<'a>>,
}

impl<'a> Inherited<'a> {
    pub(super) fn at(node: Node<'a>) -> Self {
        let ancestry = || std::iter::successors(Some(node), |node| node.parent());
        let latest = |name| ancestry().find(|node| node.property(name).is_some());
        Self { dimmed: latest("DD"), view: latest("VW") }
    }

    /// What holds at a child of the node that this is for.
    pub(super) fn at_child(self, child: Node<'a>) -> Self {
        let own = |name| child.property(name).map(|_| child);
        Self { dimmed: own("DD").or(self.dimmed), view: own("VW").or(self.view) }
    }

    pub(super) fn apply(self, figure: &mut Figure) {
        let points = |node: Option<Node<'_>>, name| {
            node.map(|node| node.points(name)).unwrap_or_default() & figure.size().points()
        };
        let (dimmed, view) = (points(self.dimmed, "DD"), points(self.view, "VW"));
        figure.dimmed = dimmed;
        figure.view = Window::holding(&view).filter(|view| *view != Window::whole(figure.size()));
    }
}

impl Figure {
    /// Adds what a node of a record draws: shapes and labels, arrows and lines (`AR`, `LN`), dimmed
    /// and selected points (`DD`, `SL`), territory (`TB`, `TW`) and the view (`VW`). What a format
    /// cannot draw is named under the board.
    ///
    /// Text keeps the whole board, so that it reads back whole, until [`Figure::crop_to_fit`] cuts
    /// it down to the view.
    ///
    /// ```
    /// use go_notation::Record;
    /// use go_notation::draw::Figure;
    ///
    /// let record: Record = "(;SZ[3]AB[bb]TR[bb]AR[aa:cc])".parse()?;
    /// let text = Figure::of_game(&record.to_game()?).annotate(record.root()).to_text();
    /// assert!(text.contains("<X>") && text.ends_with("Arrows: A3 to C1\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn annotate(&mut self, node: Node<'_>) -> &mut Self {
        Inherited::at(node).apply(self);
        self.add_marks(node);
        self
    }

    /// What the node draws, without what it inherits.
    pub(super) fn add_marks(&mut self, node: Node<'_>) {
        for (point, markup) in node.markup() {
            self.mark([point], Mark::from(markup));
        }
        let size = self.size();
        self.selected = node.points("SL") & size.points();
        for (name, is_arrow) in [("AR", true), ("LN", false)] {
            let pairs = node.property(name).into_iter().flat_map(Property::values);
            let point = |name: &str| from_letters(name).filter(|&point| size.contains(point));
            let ends = pairs.filter_map(|pair| -> Option<(Point, Point)> {
                pair.split_once(':').and_then(|(from, to)| point(from).zip(point(to)))
            });
            self.strokes.extend(ends.map(|(from, to)| Stroke { is_arrow, from, to }));
        }
        for owner in Color::ALL {
            // Under area rules, some programs list a player's own stones too.
            let territory = node.points(TERRITORY[owner as usize]) - self.board.stones(owner);
            let dead = &territory & self.board.stones(owner.opponent());
            self.mark(territory, Mark::Territory(owner)).mark(dead, Mark::Dead);
        }
    }
}
