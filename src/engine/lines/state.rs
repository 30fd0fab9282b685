//! What the parts of one search share.

use super::{board::Board, table::TranspositionTable};
use crate::engine::budget::Meter;

pub struct Search<'a> {
    pub board: &'a mut Board,
    pub table: &'a mut TranspositionTable,
    pub meter: Meter,
    /// The untried moves of every node on the current line, each with its urge.
    pub moves: Vec<(i16, u16)>,
}
