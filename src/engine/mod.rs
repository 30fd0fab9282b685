//! The computer's choice of move, and its opinion of a position.

mod bits;
mod budget;
mod casual;
mod fallible;
pub mod gomocup;
mod lines;
mod player;
mod pool;
mod queue;
mod sampling;
mod solver;
mod symmetry;
mod tiny;
mod traps;
mod value;
mod vanishing;

pub use budget::Budget;
#[cfg(feature = "make-puzzles")]
pub(crate) use casual::by_eye;
#[cfg(feature = "tune")]
pub use lines::tune::tune;
pub use player::Engine;
pub(crate) use player::{is_solved, is_unbeatable_second, needs_search, warm_up};
pub(crate) use pool::{Pool, Priority};
pub(crate) use queue::{Busy, SEARCHES_AN_ADDRESS};
pub use value::Value;
