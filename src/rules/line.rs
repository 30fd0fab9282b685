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
        let steps =
            self.from.col().abs_diff(self.to.col()).max(self.from.row().abs_diff(self.to.row()));
        let step = self.step();
        (0..=steps as isize).filter_map(move |steps| self.from.step(step, steps, usize::MAX))
    }

    /// From one of its squares to the next, in columns and rows.
    pub(super) fn step(self) -> (isize, isize) {
        (self.to.col().cmp(&self.from.col()) as isize, self.to.row().cmp(&self.from.row()) as isize)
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
