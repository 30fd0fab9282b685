use super::Square;

/// Across, down and the two diagonals, as column and row steps.
pub const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A straight run of squares, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: Square,
    pub to: Square,
}

impl Line {
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let across = self.to.col() as isize - self.from.col() as isize;
        let down = self.to.row() as isize - self.from.row() as isize;
        (0..=across.abs().max(down.abs())).filter_map(move |steps| {
            self.from.step((across.signum(), down.signum()), steps, usize::MAX)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
    /// From the top left.
    Falling,
    Rising,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Down, Self::Falling, Self::Rising];

    pub fn joins(self, a: Square, b: Square) -> bool {
        match self {
            Self::Across => a.row() == b.row(),
            Self::Down => a.col() == b.col(),
            Self::Falling => a.col() + b.row() == b.col() + a.row(),
            Self::Rising => a.col() + a.row() == b.col() + b.row(),
        }
    }
}
