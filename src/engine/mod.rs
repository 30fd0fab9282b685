//! The computer's choice of move, and its opinion of a position.

mod bits;
mod budget;
mod casual;
pub mod gomocup;
mod lines;
mod player;
mod pool;
mod sampling;
mod solver;
mod symmetry;
mod tiny;
mod traps;
mod value;

pub use budget::Budget;
#[cfg(feature = "tune")]
pub use lines::tune::tune;
pub use player::Engine;
pub(crate) use player::{is_solved, is_unbeatable_second, needs_search, warm_up};
pub(crate) use pool::{Busy, Pool};
pub use value::Value;
