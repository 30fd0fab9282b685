//! What the game is. Pure: no I/O, clock or randomness.

mod game;
mod grid;
mod level;
mod mark;
mod position;
mod square;

pub use game::Game;
pub use grid::{DIRECTIONS, Line, Rules};
pub use level::Level;
pub use mark::Mark;
pub use position::{IllegalMove, Outcome, Position};
pub use square::{NotASquare, Square};
