//! What one character of a diagram draws.

use go_core::Color;

use crate::record::Markup;

#[derive(Clone, Copy)]
pub(super) enum Symbol {
    /// A stone or an empty point, and which of [`SHAPES`] it bears.
    Point(Option<Color>, Option<usize>),
    /// A move, from 1 to 10.
    Digit(usize),
    Label(char),
}

/// Each shape, with its symbols on Black, on White and on an empty point.
const SHAPES: [(Markup, [char; 3]); 4] = [
    (Markup::Circle, ['B', 'W', 'C']),
    (Markup::Square, ['#', '@', 'S']),
    (Markup::Triangle, ['Y', 'Q', 'T']),
    (Markup::Cross, ['Z', 'P', 'M']),
];

impl Symbol {
    pub(super) fn of(character: char) -> Option<Self> {
        const STONES: [Option<Color>; 3] = [Some(Color::Black), Some(Color::White), None];
        Some(match character {
            'X' => Self::Point(Some(Color::Black), None),
            'O' => Self::Point(Some(Color::White), None),
            '.' | ',' | '_' | '?' | '*' => Self::Point(None, None),
            '0' => Self::Digit(10),
            '1'..='9' => Self::Digit(character.to_digit(10)? as usize),
            'a'..='z' => Self::Label(character),
            _ => SHAPES.iter().enumerate().find_map(|(shape, (_, symbols))| {
                let stone = symbols.iter().position(|&symbol| symbol == character)?;
                Some(Self::Point(STONES[stone], Some(shape)))
            })?,
        })
    }

    pub(super) const fn stone(self) -> Option<Color> {
        if let Self::Point(stone, _) = self { stone } else { None }
    }

    pub(super) fn markup(self) -> Option<Markup> {
        match self {
            Self::Point(_, shape) => shape.map(|shape| SHAPES[shape].0.clone()),
            Self::Label(letter) => Some(Markup::Label(letter.into())),
            Self::Digit(_) => None,
        }
    }
}
