use crate::rules::Square;

/// A square part of a large board. `static/puzzles/crop.css` has a class for each value that it can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    pub left: usize,
    pub top: usize,
    pub span: usize,
}

impl Crop {
    const MIN_SPAN: usize = 9;

    /// The smallest that holds these squares, with a line to spare round them. None if that would gain little.
    pub fn round(squares: &[Square], size: usize) -> Option<Self> {
        let extent = |line: fn(Square) -> usize| -> Option<(usize, usize)> {
            let lines = || squares.iter().copied().map(line);
            Some((lines().min()?.saturating_sub(1), size.min(lines().max()? + 2)))
        };
        let (across, down) = (extent(Square::col)?, extent(Square::row)?);
        let span = Self::MIN_SPAN.max(across.1 - across.0).max(down.1 - down.0);
        if span + 2 > size {
            return None;
        }
        let start =
            |(from, to): (usize, usize)| ((from + to).saturating_sub(span) / 2).min(size - span);
        Some(Self { left: start(across), top: start(down), span })
    }

    pub fn contains(self, square: Square) -> bool {
        (self.left..self.left + self.span).contains(&square.col())
            && (self.top..self.top + self.span).contains(&square.row())
    }
}
