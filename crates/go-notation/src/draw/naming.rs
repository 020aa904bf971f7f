//! Marks in words, for where they cannot be drawn.

use go_core::{Color, Point, PointSet, Size};

use super::figure::Figure;
use super::mark::{Stroke, Symbol};
use super::window::Window;
use crate::coordinates::format_point;

/// Keeps an item of a list on one line, until [`wrap`](super::layout::wrap) has done its work.
pub(super) const NO_BREAK_SPACE: &str = "\u{a0}";

/// `None` if there are no items.
pub(super) fn list(heading: &str, items: impl IntoIterator<Item = String>) -> Option<String> {
    let items: Vec<String> =
        items.into_iter().map(|item| item.replace(' ', NO_BREAK_SPACE)).collect();
    (!items.is_empty()).then(|| format!("{heading}{}", items.join(", ")))
}

pub(super) fn label(text: &str, point: Point, size: Size) -> String {
    format!("\"{text}\" at {}", format_point(point, size))
}

/// Three or more in a row are given by their ends, as in `A19-F19`.
pub(super) fn points(heading: &str, points: &PointSet, size: Size) -> Option<String> {
    let points: Vec<Point> = points.iter().collect();
    let runs = points.chunk_by(|&left, &right| size.offset(left, 1, 0) == Some(right));
    let name = |&point: &Point| format_point(point, size);
    let items = runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{}-{}", name(first), name(last))],
        _ => run.iter().map(name).collect(),
    });
    list(heading, items)
}

pub(super) fn strokes(strokes: &[Stroke], size: Size) -> impl Iterator<Item = String> {
    let name = move |stroke: &Stroke| {
        format!("{} to {}", format_point(stroke.from, size), format_point(stroke.to, size))
    };
    [("Arrows: ", true), ("Lines: ", false)].into_iter().filter_map(move |(heading, is_arrow)| {
        list(heading, strokes.iter().filter(|stroke| stroke.is_arrow == is_arrow).map(name))
    })
}

pub(super) fn view(view: &Window, size: Size) -> Option<String> {
    let (first, last) = view.points().next().zip(view.points().last())?;
    Some(format!("View: {} to {}", format_point(first, size), format_point(last, size)))
}

/// The circles, squares, triangles and crosses that are among some points.
pub(super) fn shapes(figure: &Figure, among: &PointSet) -> impl Iterator<Item = String> + use<> {
    let headings = [
        ("Circles: ", Symbol::Circle),
        ("Squares: ", Symbol::Square),
        ("Triangles: ", Symbol::Triangle),
        ("Crosses: ", Symbol::Cross),
    ];
    let lines = headings.map(|(heading, symbol)| {
        let marked = figure.overlays.iter().filter(|(_, overlay)| overlay.symbol == Some(symbol));
        let marked: PointSet = marked.map(|(&point, _)| point).collect();
        points(heading, &(marked & among), figure.size())
    });
    lines.into_iter().flatten()
}

/// Every mark of a figure but those that nodes inherit.
pub(super) fn all_marks(figure: &Figure) -> Vec<String> {
    let (size, overlays) = (figure.size(), || figure.overlays.iter());
    let territory = Color::ALL.map(|owner| {
        let owned = overlays().filter(|(_, overlay)| overlay.territory == Some(owner));
        points(&format!("{owner}'s territory: "), &owned.map(|(&point, _)| point).collect(), size)
    });
    let labels =
        overlays().filter_map(|(&at, overlay)| Some(label(overlay.label.as_ref()?, at, size)));
    let others = [list("Labels: ", labels), points("Selected: ", &figure.selected, size)];
    let lines = shapes(figure, &size.points()).chain(others.into_iter().chain(territory).flatten());
    lines.chain(strokes(&Vec::from_iter(figure.strokes.iter().copied()), size)).collect()
}
