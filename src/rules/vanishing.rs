//! Vanishing: each side keeps only its last three marks.

use super::Square;

/// The game is a draw after this many moves.
pub const MOST_MOVES: usize = 100;
/// The marks that both sides have together.
pub const KEPT: usize = 6;

/// The squares of the last moves, from the oldest. The sides take turns, so the first is the mover's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trail(pub [Option<Square>; KEPT]);

impl Trail {
    /// Adds a move, and gives the mark that it pushes out.
    pub(super) fn push(&mut self, square: Square) -> Option<Square> {
        self.0.rotate_left(1);
        self.0[KEPT - 1].replace(square)
    }
}
