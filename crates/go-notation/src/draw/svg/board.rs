//! The lines and coordinates, and the order in which everything goes on them.

use go_core::Point;
use unicode_width::UnicodeWidthStr;

use super::points::{over_stone, stone, under_stone, wash};
use super::shapes::{PITCH, Palette, text};
use crate::coordinates::column_label;
use crate::draw::figure::Figure;
use crate::draw::layout::{Layout, Means};
use crate::draw::mark::Stroke;

/// From the outermost line to the edge of the wood, with room for coordinates.
const MARGIN: usize = 52;

const MEANS: Means = Means {
    label: |label, _| label.width() <= 4,
    shapes_on_numbers: false,
    strokes: true,
    washes: true,
};

/// A board with no background, title or notes.
pub(in crate::draw) struct Drawing {
    pub(in crate::draw) svg: String,
    pub(in crate::draw) width: usize,
    pub(in crate::draw) height: usize,
    /// What belongs under it.
    pub(in crate::draw) notes: Vec<String>,
}

impl Drawing {
    pub(in crate::draw) fn new(figure: &Figure, palette: &Palette) -> Self {
        let figure = &*figure.in_view();
        let layout = Layout::new(figure, MEANS);
        let width = 2 * MARGIN + PITCH * (figure.window.columns.len() - 1);
        let height = 2 * MARGIN + PITCH * (figure.window.rows.len() - 1);
        let mut svg =
            figure.grid_lines(&layout, palette) + &figure.coordinates(width, height, palette);
        // Each layer is whole before the next, so that no shadow falls on a stone.
        for layer in [under_stone, stone, over_stone, wash] {
            for point in figure.window.points() {
                svg += &layer(layout.spot(point), figure.center(point), palette);
            }
        }
        svg.extend(layout.strokes.iter().map(|&stroke| figure.stroke(stroke, palette)));
        Self { svg, width, height, notes: layout.notes }
    }
}

impl Figure {
    fn center(&self, point: Point) -> (usize, usize) {
        let (column, row) =
            (point.column() - self.window.columns.start, point.row() - self.window.rows.start);
        (MARGIN + PITCH * column, MARGIN + PITCH * row)
    }

    /// Lines run on a little where the board is cut, and leave a gap for each label.
    fn grid_lines(&self, layout: &Layout<'_>, palette: &Palette) -> String {
        let (size, half) = (self.size(), PITCH / 2);
        let (mut inner, mut edges) = (Segments::default(), Segments::default());
        let mut add = |point: Point, is_across: bool| {
            let ((x, y), spot) = (self.center(point), layout.spot(point));
            let (along, length, line, lines) = match is_across {
                true => (point.column(), size.width(), point.row(), size.height()),
                false => (point.row(), size.height(), point.column(), size.width()),
            };
            let (middle, offset) = if is_across { (x, y) } else { (y, x) };
            let gap = if spot.label.is_some() && spot.stone.is_none() { 14 } else { 0 };
            let segments = if line == 0 || line + 1 == lines { &mut edges } else { &mut inner };
            if along > 0 {
                segments.add(is_across, offset, middle - half, middle - gap);
            }
            if along + 1 < length {
                segments.add(is_across, offset, middle + gap, middle + half);
            }
        };
        let mut points: Vec<Point> = self.window.points().collect();
        points.iter().for_each(|&point| add(point, true));
        points.sort_by_key(|point| point.column());
        points.iter().for_each(|&point| add(point, false));
        inner.path(1, palette) + &edges.path(palette.edge_width, palette)
    }

    fn coordinates(&self, width: usize, height: usize, palette: &Palette) -> String {
        let label = |place: (usize, usize), name: &str| {
            text(place, palette.coordinate_size, palette.coordinates, "normal", name)
        };
        let mut svg = String::new();
        for (index, column) in self.window.columns.clone().enumerate() {
            let (x, name) = (MARGIN + PITCH * index, column_label(column));
            svg += &(label((x, 17), &name) + &label((x, height - 17), &name));
        }
        for (index, row) in self.window.rows.clone().enumerate() {
            let (y, name) = (MARGIN + PITCH * index, (self.size().height() - row).to_string());
            svg += &(label((17, y), &name) + &label((width - 17, y), &name));
        }
        svg
    }

    fn stroke(&self, Stroke { is_arrow, from, to }: Stroke, palette: &Palette) -> String {
        let ((x0, y0), (x, y)) = (self.center(from), self.center(to));
        let mut path = format!("M{x0} {y0}L{x} {y}");
        let (across, down) = (x as f64 - x0 as f64, y as f64 - y0 as f64);
        let length = (across * across + down * down).sqrt();
        if is_arrow && from != to {
            for side in [-8.0, 8.0] {
                let barb = [side * down - 16.0 * across, -side * across - 16.0 * down];
                let [right, down] = barb.map(|part| (part / length).round() as i32);
                path += &format!("l{right} {down}M{x} {y}");
            }
        }
        format!(
            "<path d=\"{path}\" fill=\"none\" stroke=\"{}\" stroke-width=\"4\" stroke-linecap=\"round\"/>\n",
            palette.accent
        )
    }
}

/// Straight pieces of line; one that goes on from the last extends it.
#[derive(Default)]
struct Segments(Vec<(bool, usize, usize, usize)>);

impl Segments {
    fn add(&mut self, is_across: bool, offset: usize, from: usize, to: usize) {
        match self.0.last_mut() {
            Some(last) if (last.0, last.1, last.3) == (is_across, offset, from) => last.3 = to,
            _ => self.0.push((is_across, offset, from, to)),
        }
    }

    fn path(&self, stroke_width: usize, palette: &Palette) -> String {
        let moves = self.0.iter().map(|&(is_across, offset, from, to)| match is_across {
            true => format!("M{from} {offset}H{to}"),
            false => format!("M{offset} {from}V{to}"),
        });
        let (moves, ink) = (moves.collect::<String>(), palette.lines);
        format!(
            "<path d=\"{moves}\" stroke=\"{ink}\" stroke-width=\"{stroke_width}\" stroke-linecap=\"square\"/>\n"
        )
    }
}
