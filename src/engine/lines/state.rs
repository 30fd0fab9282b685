//! What the parts of one search share.

use super::{
    board::Board,
    cells::Cell,
    ordering::{Ordering, Ranked},
};
use crate::engine::{budget::NodeCounter, transposition::TranspositionTable};

pub struct Search<'a> {
    pub board: &'a mut Board,
    pub table: &'a mut TranspositionTable,
    pub counter: NodeCounter,
    pub ordering: Ordering,
    /// The untried moves of every node on the current line.
    pub moves: Vec<Ranked>,
}

impl Search<'_> {
    /// To the side to move.
    #[inline]
    pub fn is_forbidden(&self, cell: Cell) -> bool {
        self.board.is_forbidden(cell, self.board.turn())
    }
}
