//! Hard at Ultimate: alpha-beta over a small neural network, and an exact solver for the ending.
//! docs/engine.md explains the method.

mod board;
mod features;
mod network;
mod places;
mod root;
mod search;
mod solver;
#[cfg(feature = "tune")]
pub mod training;

pub use board::{Board, square};
pub use places::{Places, members};
pub use root::{best_move, best_moves};
