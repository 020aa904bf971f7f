//! What the explanations share. Points are named by the caller, since this crate knows no notation.

use std::fmt;

use go_core::{Point, PointSet};

/// The caller's way of naming points.
pub(crate) struct Names<'a>(Box<dyn Fn(Point) -> String + 'a>);

impl<'a> Names<'a> {
    pub(crate) fn new(name: impl Fn(Point) -> String + 'a) -> Self {
        Self(Box::new(name))
    }

    pub(crate) fn of(&self, point: Point) -> String {
        (self.0)(point)
    }

    /// In reading order, with spaces between them.
    pub(crate) fn list(&self, points: &PointSet) -> String {
        points.iter().map(&self.0).collect::<Vec<String>>().join(" ")
    }
}

impl fmt::Debug for Names<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Names").finish_non_exhaustive()
    }
}

/// "1 stone", "2 stones".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
