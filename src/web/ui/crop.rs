use crate::rules::{Rules, Square};

/// A square part of a large board as it is drawn. `static/puzzles/crop.css` has a class for each value that it can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    pub left: usize,
    pub top: usize,
    pub span: usize,
    rules: Rules,
}

impl Crop {
    const MIN_SPAN: usize = 9;

    /// The smallest that holds these squares, with a line to spare round them. None if that would gain little.
    pub fn round(squares: &[Square], rules: Rules) -> Option<Self> {
        let size = rules.size();
        let extent = |line: fn(Square) -> usize| -> Option<(usize, usize)> {
            let lines = || squares.iter().map(|&square| line(rules.drawn_at(square)));
            Some((lines().min()?.saturating_sub(1), size.min(lines().max()? + 2)))
        };
        let (across, down) = (extent(Square::col)?, extent(Square::row)?);
        let span = Self::MIN_SPAN.max(across.1 - across.0).max(down.1 - down.0);
        if span + 2 > size {
            return None;
        }
        let start =
            |(from, to): (usize, usize)| ((from + to).saturating_sub(span) / 2).min(size - span);
        Some(Self { left: start(across), top: start(down), span, rules })
    }

    pub fn contains(self, square: Square) -> bool {
        let square = self.rules.drawn_at(square);
        (self.left..self.left + self.span).contains(&square.col())
            && (self.top..self.top + self.span).contains(&square.row())
    }
}
