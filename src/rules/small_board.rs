//! One of Ultimate's nine boards.

use std::fmt;

use super::Square;

/// The lines of a 3×3 board, as places in reading order.
pub(crate) const LINES_3X3: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

const NAMES: [&str; 9] = [
    "top left",
    "top",
    "top right",
    "left",
    "centre",
    "right",
    "bottom left",
    "bottom",
    "bottom right",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallBoard(usize);

impl SmallBoard {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// The board at a place from 0 to 8, in reading order.
    pub fn at(place: usize) -> Self {
        Self(place % 9)
    }

    pub fn holding(square: Square) -> Self {
        Self(square.row() / 3 * 3 + square.col() / 3)
    }

    /// The board that a move sends the opponent to.
    pub fn matching(square: Square) -> Self {
        Self(square.row() % 3 * 3 + square.col() % 3)
    }

    pub fn index(self) -> usize {
        self.0
    }

    /// The square at a place from 0 to 8, in reading order.
    pub fn square(self, place: usize) -> Square {
        Square::at((self.0 / 3 * 3 + place / 3) * 9 + self.0 % 3 * 3 + place % 3, 9)
    }
}

impl fmt::Display for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} board", NAMES[self.0])
    }
}
