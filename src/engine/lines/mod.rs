//! The timed search, for boards too large to solve. docs/engine.md explains the method.

mod board;
mod cells;
mod eval;
mod forced;
mod fours;
mod ordering;
mod root;
mod search;
mod shape;
mod state;
mod table;
mod tally;
#[cfg(feature = "tune")]
pub mod tune;
mod weights;

pub use board::{Board, Side};
pub use cells::{Cell, WIDTH, square};
pub use eval::{PROVEN, WIN};
pub use root::{best_move, best_moves};
pub use table::TranspositionTable;
pub use weights::Weights;
