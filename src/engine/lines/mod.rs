//! The timed search, for boards too large to solve. docs/engine.md explains the method.

mod attack;
mod board;
mod cells;
mod forced;
mod fours;
mod ordering;
mod root;
mod search;
mod shape;
mod state;
mod swap2;
mod tally;
#[cfg(feature = "tune")]
pub mod tune;
mod weights;

pub use attack::has_winning_attack;
pub use board::{Board, Side};
pub use cells::{Cell, WIDTH, square};
pub use root::{best_move, best_moves};
pub use shape::Goal;
pub use swap2::{better_side, level_opening};
pub use weights::Weights;
