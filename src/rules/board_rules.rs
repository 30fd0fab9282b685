use std::ops::RangeInclusive;

use super::{DIRECTIONS, FixedBoard, Line, Mark, MoveLimit, Square, VariantKind, VariantSpec};

/// From this size on, the classic game is gomoku to those who see it.
const MIN_SIZE_FOR_STONES: usize = 9;

/// The variant, the size of the board, and how many in a row make a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    kind: VariantKind,
    size: u8,
    win: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self { kind: VariantKind::Classic, size: 3, win: 3 }
    }
}

impl Rules {
    pub const SIZES: RangeInclusive<usize> = 3..=19;
    pub const ULTIMATE: Self = Self::fixed(VariantKind::Ultimate).unwrap();
    pub const RENJU: Self = Self::fixed(VariantKind::Renju).unwrap();
    pub(crate) const VANISHING: Self = Self::fixed(VariantKind::Vanishing).unwrap();

    /// `win` in a row on a board `size` wide, if that is possible. A fixed board ignores both.
    pub(crate) fn of_kind(kind: VariantKind, size: usize, win: usize) -> Option<Self> {
        let is_possible = Self::SIZES.contains(&size) && (3..=size).contains(&win);
        Self::fixed(kind).or(is_possible.then_some(Self { kind, size: size as u8, win: win as u8 }))
    }

    /// The rules of a variant that has only one board.
    pub(crate) const fn fixed(kind: VariantKind) -> Option<Self> {
        match kind.spec().fixed_board {
            Some(FixedBoard { size, win }) => Some(Self { kind, size, win }),
            None => None,
        }
    }

    pub fn classic(size: usize, win: usize) -> Option<Self> {
        Self::of_kind(VariantKind::Classic, size, win)
    }

    /// As [`Self::classic`], but a longer line wins for nobody.
    pub fn exact(size: usize, win: usize) -> Option<Self> {
        Self::of_kind(VariantKind::Exact, size, win)
    }

    pub fn misere(size: usize, win: usize) -> Option<Self> {
        Self::of_kind(VariantKind::Misere, size, win)
    }

    pub(crate) fn spec(self) -> &'static VariantSpec {
        self.kind.spec()
    }

    /// The most moves that a game can have.
    pub(crate) fn move_limit(self) -> usize {
        match self.spec().move_limit {
            MoveLimit::FullBoard => self.area(),
            MoveLimit::Moves(limit) => limit,
        }
    }

    pub(crate) fn kind(self) -> VariantKind {
        self.kind
    }

    /// The size and the line length, where they are the player's to choose.
    pub fn chosen_shape(self) -> Option<(usize, usize)> {
        Self::fixed(self.kind).is_none().then_some((self.size(), self.win()))
    }

    /// The line length that makes a good game on a board of this size.
    pub fn usual_win(size: usize) -> usize {
        match size {
            ..=3 => 3,
            4..=6 => 4,
            _ => 5,
        }
    }

    pub fn size(self) -> usize {
        self.size.into()
    }

    pub fn win(self) -> usize {
        self.win.into()
    }

    pub fn area(self) -> usize {
        self.size() * self.size()
    }

    pub fn contains(self, square: Square) -> bool {
        square.col() < self.size() && square.row() < self.size()
    }

    /// Whether it is played as in a club: X is Black, O is White, and row 1 is at the bottom.
    pub(crate) fn has_stones(self) -> bool {
        match self.kind {
            VariantKind::Classic | VariantKind::Exact | VariantKind::Renju => {
                self.size() >= MIN_SIZE_FOR_STONES
            }
            VariantKind::Misere | VariantKind::Ultimate | VariantKind::Vanishing => false,
        }
    }

    /// Where a square is drawn, counted from the top left, and likewise which square is drawn there.
    pub(crate) fn drawn_at(self, square: Square) -> Square {
        if self.has_stones() { square.upside_down(self.size()) } else { square }
    }

    /// Every square, in the order in which the drawn board is read.
    pub(crate) fn squares_as_drawn(self) -> impl Iterator<Item = Square> {
        self.squares().map(move |place| self.drawn_at(place))
    }

    /// The square opposite a1.
    pub fn last_square(self) -> Square {
        Square::at(self.area() - 1, self.size())
    }

    /// Grows with a square's distance from the centre.
    pub(crate) fn off_centre(self, square: Square) -> usize {
        [square.col(), square.row()]
            .map(|line| (2 * line + 1).abs_diff(self.size()).pow(2))
            .iter()
            .sum()
    }

    /// Every square, row by row from a1.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        Square::all(self.size)
    }

    /// Whether a run of this many of a side's marks is a line.
    pub(crate) fn is_line(self, length: usize, side: Mark) -> bool {
        length == self.win() || (length > self.win() && self.spec().line_rule.counts_overline(side))
    }

    /// The squares just past a line's ends, if its owner's mark there would make it too long to count.
    pub(crate) fn spoilers(self, line: Line, owner: Mark) -> impl Iterator<Item = Square> {
        let ends = [(line.from, -1), (line.to, 1)]
            .into_iter()
            .filter(move |_| !self.spec().line_rule.counts_overline(owner));
        ends.filter_map(move |(end, way)| end.step(line.step(), way, self.size()))
    }

    /// Every place where a line of exactly `win` squares fits.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.squares().flat_map(move |from| {
            DIRECTIONS.into_iter().filter_map(move |direction| {
                let to = from.step(direction, self.win() as isize - 1, self.size())?;
                Some(Line { from, to })
            })
        })
    }
}
