use crate::{Board, Color, Point, PointSet, Position, Size};

/// One of the eight ways to turn or mirror a board. Four of them swap the width and the height.
///
/// ```
/// use go_core::{Point, Position, Size};
///
/// let (mut upper_left, mut lower_right) = (Position::default(), Position::default());
/// upper_left.play(Point::new(3, 2)?)?;
/// lower_right.play(Point::new(16, 15)?)?;
///
/// let (canonical, symmetry) = upper_left.canonical();
/// assert_eq!(canonical, lower_right.canonical().0);
/// assert_eq!(canonical.transformed(symmetry.inverse()), upper_left);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// Left and right change places.
    FlipLeftRight,
    /// Top and bottom change places.
    FlipTopBottom,
    /// A mirror in the diagonal from the upper left.
    FlipDiagonal,
    /// A mirror in the diagonal from the upper right.
    FlipAntidiagonal,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::FlipDiagonal,
        Self::FlipAntidiagonal,
    ];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            _ => self,
        }
    }

    /// The size that a board of `size` has afterwards.
    pub const fn map_size(self, size: Size) -> Size {
        match self {
            Self::Identity | Self::Rotate180 | Self::FlipLeftRight | Self::FlipTopBottom => size,
            _ => size.transposed(),
        }
    }

    /// Where a point goes, given the size of its board beforehand. `None` if it is off that board.
    pub const fn map_point(self, point: Point, size: Size) -> Option<Point> {
        if !size.contains(point) {
            return None;
        }
        let (left, top) = (point.column(), point.row());
        let (right, bottom) = (size.width() - 1 - left, size.height() - 1 - top);
        Some(match self {
            Self::Identity => Point::at(left, top),
            Self::Rotate90 => Point::at(bottom, left),
            Self::Rotate180 => Point::at(right, bottom),
            Self::Rotate270 => Point::at(top, right),
            Self::FlipLeftRight => Point::at(right, top),
            Self::FlipTopBottom => Point::at(left, bottom),
            Self::FlipDiagonal => Point::at(top, left),
            Self::FlipAntidiagonal => Point::at(bottom, right),
        })
    }

    fn map_points(self, points: &PointSet, size: Size) -> PointSet {
        points.iter().filter_map(|point| self.map_point(point, size)).collect()
    }

    /// The first symmetry with the least image, by width, Black's rows, White's rows, then the ko.
    /// Users store the hashes of canonical forms, so this order may never change.
    fn to_canonical(board: &Board, ko: Option<Point>) -> Self {
        let size = board.size();
        let image = |symmetry: &Self| {
            let rows = Color::ALL.map(|color| {
                let stones = symmetry.map_points(board.stones(color), size);
                core::array::from_fn::<u64, { Size::MAX_SIDE }, _>(|row| stones.row(row))
            });
            let ko = ko.and_then(|point| symmetry.map_point(point, size));
            (symmetry.map_size(size).width(), rows, ko)
        };
        Self::ALL.into_iter().min_by_key(image).unwrap_or(Self::Identity)
    }
}

impl Board {
    /// The board turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let stones = Color::ALL.map(|color| symmetry.map_points(self.stones(color), self.size()));
        Self::from_sets(symmetry.map_size(self.size()), stones.each_ref())
    }

    /// The board with every stone of the other colour.
    #[must_use]
    pub fn colors_swapped(&self) -> Self {
        Self::from_sets(self.size(), Color::ALL.map(|color| self.stones(color.opponent())))
    }

    /// The one form that all eight symmetries of this board share, and the symmetry that leads to it.
    /// Every release picks the same form.
    pub fn canonical(&self) -> (Self, Symmetry) {
        let symmetry = Symmetry::to_canonical(self, None);
        (self.transformed(symmetry), symmetry)
    }
}

impl Position {
    /// The position turned or mirrored, with its ko.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let ko = self.ko.and_then(|point| symmetry.map_point(point, self.board.size()));
        Self { board: self.board.transformed(symmetry), ko, ..*self }
    }

    /// The position with the players' stones, prisoners and turn exchanged.
    #[must_use]
    pub fn colors_swapped(&self) -> Self {
        let [black, white] = self.prisoners;
        let (board, to_move) = (self.board.colors_swapped(), self.to_move.opponent());
        Self { board, to_move, prisoners: [white, black], ..*self }
    }

    /// The one form that all eight symmetries of this position share, and the symmetry that leads to
    /// it. Every release picks the same form. To ignore colours as well, first take
    /// [`Position::colors_swapped`] where White is to move.
    pub fn canonical(&self) -> (Self, Symmetry) {
        let symmetry = Symmetry::to_canonical(&self.board, self.ko);
        (self.transformed(symmetry), symmetry)
    }
}
