//! What a player who cannot see the board may ask about it.

use crate::rules::{Direction, Mark, Position, SmallBoard, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Help,
    LastMoves,
    SquaresOf(Mark),
    /// The row that this square is in.
    Row(Square),
    Column(Square),
    LinesThrough(Square),
}

impl Direction {
    /// The whole line through a square, in reading order.
    pub fn through(self, square: Square, position: &Position) -> impl Iterator<Item = Square> {
        position.rules().squares().filter(move |&other| self.joins(square, other))
    }

    /// The other squares with which this one can make a line, if there are enough of them.
    pub fn partners(self, square: Square, position: &Position) -> Option<Vec<Square>> {
        let board_of = |at: Square| position.small_boards().map(|_| SmallBoard::holding(at));
        let is_partner = |&other: &Square| other != square && board_of(other) == board_of(square);
        let partners: Vec<Square> = self.through(square, position).filter(is_partner).collect();
        (partners.len() + 1 >= position.rules().win()).then_some(partners)
    }
}
