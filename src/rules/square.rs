use std::{fmt, str::FromStr};

use super::user_input::{fold_to_ascii, is_separator};

/// A square, named like `b2` and counted from 0 at a1. `Rules::drawn_at` says where it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    row: u8,
    col: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a square")]
pub struct NotASquare;

impl Square {
    /// One column for each letter of the alphabet, and as many rows.
    const LIMIT: usize = 26;

    pub fn new(col: usize, row: usize) -> Option<Self> {
        (col < Self::LIMIT && row < Self::LIMIT).then_some(Self { col: col as u8, row: row as u8 })
    }

    /// The square at `index` in reading order, on a board `size` wide.
    pub(crate) fn at(index: usize, size: usize) -> Self {
        Self { col: (index % size) as u8, row: (index / size) as u8 }
    }

    /// Every square of a board `size` wide, in reading order.
    pub(super) fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| (0..size).map(move |col| Self { row, col }))
    }

    pub(crate) fn index(self, size: usize) -> usize {
        self.row() * size + self.col()
    }

    pub fn col(self) -> usize {
        self.col.into()
    }

    pub fn row(self) -> usize {
        self.row.into()
    }

    /// Where one of the eight ways to turn and mirror a board `size` wide takes this square.
    pub(crate) fn transformed(self, way: usize, size: usize) -> Self {
        let flip = |line: u8, bit: usize| if way & bit == 0 { line } else { size as u8 - 1 - line };
        let (col, row) = (flip(self.col, 1), flip(self.row, 2));
        if way & 4 == 0 { Self { col, row } } else { Self { col: row, row: col } }
    }

    /// Its column, in the row that is as far from the other edge. One that is off the board stays.
    pub(crate) fn upside_down(self, size: usize) -> Self {
        Self { row: (size as u8).checked_sub(self.row + 1).unwrap_or(self.row), ..self }
    }

    /// The square `steps` away in a direction, if that is on a board `size` wide.
    pub(crate) fn step(self, (dx, dy): (isize, isize), steps: isize, size: usize) -> Option<Self> {
        let col = self.col().checked_add_signed(dx * steps).filter(|&col| col < size)?;
        let row = self.row().checked_add_signed(dy * steps).filter(|&row| row < size)?;
        Self::new(col, row)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        let number = self.row + 1;
        f.write_char(char::from(b'a' + self.col))?;
        if number >= 10 {
            f.write_char(char::from(b'0' + number / 10))?;
        }
        f.write_char(char::from(b'0' + number % 10))
    }
}

/// Reads a square as people type it: in either case and order, with spaces or punctuation.
impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Self, NotASquare> {
        let mut col: Option<usize> = None;
        let mut number: Option<usize> = None;
        let mut in_number = false;
        for c in text.chars().map(fold_to_ascii) {
            match (c.to_digit(10), number) {
                (Some(digit), None) => number = Some(digit as usize),
                (Some(digit), Some(tens)) if in_number && tens < 10 => {
                    number = Some(tens * 10 + digit as usize);
                }
                (None, _) if c.is_ascii_lowercase() && col.is_none() => {
                    col = Some(c as usize - 'a' as usize);
                }
                (None, _) if is_separator(c) => {}
                _ => return Err(NotASquare),
            }
            in_number = c.is_ascii_digit();
        }
        let row = number.and_then(|number| number.checked_sub(1));
        col.zip(row).and_then(|(col, row)| Self::new(col, row)).ok_or(NotASquare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back() {
        for index in 0..26 * 26 {
            let square = Square::at(index, 26);
            assert_eq!(square.to_string().parse(), Ok(square));
        }
        assert_eq!(Square::at(360, 19).to_string(), "s19");
    }

    #[test]
    fn names_are_read_as_people_type_them() {
        for text in ["B2", " b 2 ", "2b", "b-2", "ｂ２", "B2.", "(b, 2)", "b\u{a0}2", "b02"] {
            assert_eq!(text.parse(), Ok(Square::at(4, 3)), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "b", "2", "b0", "bb2", "b2 a1", "1b2", "b1 2", "b27", "b222", "<b>2", "б2"]
        {
            assert_eq!(text.parse::<Square>(), Err(NotASquare), "{text}");
        }
    }
}
