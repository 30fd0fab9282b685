//! Squares as small numbers, and sets of them as bits.

use std::{
    ops::{BitAnd, BitOr, Sub},
    sync::LazyLock,
};

use crate::rules::Square;

/// The widest board: tournament managers ask for 20×20.
pub const WIDTH: usize = 20;
pub const AREA: usize = WIDTH * WIDTH;

/// A square's index on the widest board.
pub type Cell = usize;

pub fn cell(square: Square) -> Cell {
    square.index(WIDTH)
}

pub fn square(cell: Cell) -> Square {
    Square::at(cell, WIDTH)
}

/// How many columns and rows apart two cells are.
pub fn apart(a: Cell, b: Cell) -> (usize, usize) {
    ((a % WIDTH).abs_diff(b % WIDTH), (a / WIDTH).abs_diff(b / WIDTH))
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cells([u64; AREA.div_ceil(64)]);

impl Cells {
    pub fn flip(&mut self, cell: Cell) {
        self.flip_if(cell, true);
    }

    /// Has no branch, because in the search the condition cannot be predicted.
    pub fn flip_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell / 64] ^= u64::from(condition) << (cell % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell / 64).is_some_and(|word| word >> (cell % 64) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * 64 + bit)
        })
    }

    /// The cells worth considering once `cell` is taken.
    pub fn around(cell: Cell) -> Self {
        static AROUND: LazyLock<Vec<Cells>> = LazyLock::new(|| neighbourhoods(2, 3));
        AROUND[cell]
    }

    /// The cells that can share a line of five with `cell`.
    pub fn in_line_with(cell: Cell) -> Self {
        static IN_LINE: LazyLock<Vec<Cells>> = LazyLock::new(|| neighbourhoods(0, 4));
        IN_LINE[cell]
    }

    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| join(self.0[index], other.0[index])))
    }
}

/// For each cell, those within `block` in any direction or `line` in a straight one.
fn neighbourhoods(block: usize, line: usize) -> Vec<Cells> {
    let is_near = |(across, down): (usize, usize)| -> bool {
        let straight = across == 0 || down == 0 || across == down;
        across.max(down) <= if straight { line } else { block }
    };
    (0..AREA).map(|cell| (0..AREA).filter(|&other| is_near(apart(cell, other))).collect()).collect()
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.0[cell / 64] |= 1 << (cell % 64));
        set
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
