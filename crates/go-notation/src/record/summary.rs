//! The four bytes about a node that spare most readers a look at its text.

use go_core::{Color, Move, Point};

use crate::coordinates::from_letters;
use crate::property::{Kind, Property, Role, properties};

#[derive(Clone, Copy)]
pub(crate) struct Summary {
    mover: Option<Color>,
    /// On no board for a pass.
    column: u8,
    row: u8,
    flags: u8,
}

impl Summary {
    const SETUP: u8 = 1;
    const INFO: u8 = 2;

    pub(crate) const EMPTY: Self = Self { mover: None, column: u8::MAX, row: u8::MAX, flags: 0 };

    pub(super) fn of(text: &str) -> Self {
        let mut summary = Self::EMPTY;
        properties(text).for_each(|property| summary.add(Kind::of(property.name()), property));
        summary
    }

    #[inline]
    pub(crate) const fn of_stone(color: Color, column: u8, row: u8) -> Self {
        Self { mover: Some(color), column, row, flags: 0 }
    }

    #[inline]
    pub(crate) fn add(&mut self, kind: Kind, property: Property<'_>) {
        match kind.role {
            Role::Move(color) => {
                let place = from_letters(property.raw_value())
                    .map(|at| (at.column() as u8, at.row() as u8));
                (self.mover, (self.column, self.row)) =
                    (Some(color), place.unwrap_or((u8::MAX, u8::MAX)));
            }
            Role::Setup => self.flags |= Self::SETUP,
            Role::Header | Role::Info => self.flags |= Self::INFO,
            _ => {}
        }
    }

    #[inline]
    pub(crate) fn play(self) -> Option<(Color, Move)> {
        let point = Point::new(self.column.into(), self.row.into());
        Some((self.mover?, point.map_or(Move::Pass, Move::Place)))
    }

    pub(crate) const fn has_setup(self) -> bool {
        self.flags & Self::SETUP != 0
    }

    pub(crate) const fn has_info(self) -> bool {
        self.flags & Self::INFO != 0
    }
}
