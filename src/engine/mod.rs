//! The computer's choice of move, and its opinion of a position.

mod bitboard;
mod budget;
pub mod gomocup;
mod heuristic;
mod job_queue;
mod lines;
mod mcts;
mod player;
mod pool;
mod score;
mod shallow;
mod solver;
mod symmetry;
mod table_3x3;
mod transposition;
mod traps;
mod ultimate;
mod value;
mod vanishing;

pub use budget::Budget;
#[cfg(feature = "make-puzzles")]
pub(crate) use heuristic::most_appealing;
pub(crate) use job_queue::Busy;
#[cfg(feature = "tune")]
pub use lines::tune::tune;
pub use player::Engine;
pub(crate) use player::{
    has_winning_attack, is_solved, is_unbeatable_second, needs_search, warm_up,
};
pub(crate) use pool::{EnginePool, Priority};
#[cfg(feature = "tune")]
pub use ultimate::training::train;
pub use value::Value;
