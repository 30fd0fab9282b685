//! A board of at most 16 squares, as bits.

use fastrand::Rng;

use crate::rules::{Position, Rules, Square};

pub const MAX_SQUARES: usize = Squares::BITS as usize;

/// A set of squares, one bit each in reading order.
pub type Squares = u16;

pub fn each(mut squares: Squares) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || {
        let lowest = squares & squares.wrapping_neg();
        squares ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// One of the squares, at random.
pub fn pick(squares: Squares, rules: Rules, rng: &mut Rng) -> Option<Square> {
    let square = each(squares).nth(rng.usize(..squares.count_ones().max(1) as usize))?;
    Some(Square::at(square.trailing_zeros() as usize, rules.size()))
}

/// A position, as the side to move sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard {
    pub mine: Squares,
    pub theirs: Squares,
}

impl Bitboard {
    pub fn of(position: &Position) -> Self {
        let size = position.rules().size();
        let held =
            |mark| -> Squares { position.squares_of(mark).map(|at| 1 << at.index(size)).sum() };
        Self { mine: held(position.turn()), theirs: held(position.turn().other()) }
    }

    pub fn after(self, square: Squares) -> Self {
        Self { mine: self.theirs, theirs: self.mine | square }
    }
}
