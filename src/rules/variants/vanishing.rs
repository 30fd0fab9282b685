//! Vanishing: each side keeps only its last three marks.

use super::{FixedBoard, LineEffect, LineRule, MoveLimit, SearchMethod, VariantSpec};
use crate::rules::Square;

pub const SPEC: VariantSpec = VariantSpec {
    fixed_board: Some(FixedBoard { size: 3, win: 3 }),
    move_limit: MoveLimit::Moves(100),
    line_rule: LineRule::AtLeast,
    line_effect: LineEffect::Wins,
    marks_vanish: true,
    search: SearchMethod::VanishingTable,
};

/// The marks that both sides have together.
pub const MARKS_KEPT: usize = 6;

/// The squares of the last moves, from the oldest. The sides take turns, so the first is the mover's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RecentMoves(pub [Option<Square>; MARKS_KEPT]);

impl RecentMoves {
    /// Adds a move, and gives the mark that it pushes out.
    pub(in crate::rules) fn push(&mut self, square: Square) -> Option<Square> {
        self.0.rotate_left(1);
        self.0[MARKS_KEPT - 1].replace(square)
    }
}
