use std::ops::RangeInclusive;

use super::Square;

/// Across, down and the two diagonals, as column and row steps.
pub const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    #[default]
    Classic,
    /// Whoever completes a line loses.
    Misere,
    Ultimate,
}

/// The variants that the site offers. It is apart from `Variant` because that is exported, and cannot grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    #[default]
    Classic,
    Misere,
    Ultimate,
    Vanishing,
}

/// The variant, the size of the board, and how many in a row make a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    kind: Kind,
    size: u8,
    win: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self { kind: Kind::Classic, size: 3, win: 3 }
    }
}

impl Rules {
    pub const SIZES: RangeInclusive<usize> = 3..=19;
    pub const ULTIMATE: Self = Self { kind: Kind::Ultimate, size: 9, win: 3 };
    pub(crate) const VANISHING: Self = Self { kind: Kind::Vanishing, size: 3, win: 3 };

    /// `win` in a row on a board `size` wide, if that is possible. Ultimate ignores both.
    pub fn new(variant: Variant, size: usize, win: usize) -> Option<Self> {
        let kind = match variant {
            Variant::Classic => Kind::Classic,
            Variant::Misere => Kind::Misere,
            Variant::Ultimate => Kind::Ultimate,
        };
        Self::of_kind(kind, size, win)
    }

    pub(crate) fn of_kind(kind: Kind, size: usize, win: usize) -> Option<Self> {
        let is_possible = Self::SIZES.contains(&size) && (3..=size).contains(&win);
        Self::fixed(kind).or(is_possible.then_some(Self { kind, size: size as u8, win: win as u8 }))
    }

    /// The rules of a kind that has only one board.
    pub(crate) fn fixed(kind: Kind) -> Option<Self> {
        [Self::ULTIMATE, Self::VANISHING].into_iter().find(|rules| rules.kind == kind)
    }

    pub fn classic(size: usize, win: usize) -> Option<Self> {
        Self::new(Variant::Classic, size, win)
    }

    pub fn misere(size: usize, win: usize) -> Option<Self> {
        Self::new(Variant::Misere, size, win)
    }

    pub fn variant(self) -> Variant {
        match self.kind {
            Kind::Classic | Kind::Vanishing => Variant::Classic,
            Kind::Misere => Variant::Misere,
            Kind::Ultimate => Variant::Ultimate,
        }
    }

    pub(crate) fn kind(self) -> Kind {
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

    /// The bottom right square.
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

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        Square::all(self.size)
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
