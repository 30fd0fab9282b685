//! What the game is. Pure: no I/O, clock or randomness.

mod game;
mod grid;
mod level;
mod mark;
mod move_list;
mod position;
mod square;
mod ultimate;
mod vanishing;

pub use game::Game;
use grid::DIRECTIONS;
pub(crate) use grid::Kind;
pub use grid::{Line, Rules, Variant};
pub use level::Level;
pub(crate) use level::Rung;
pub use mark::Mark;
pub(crate) use move_list::{BadMove, LONGEST_LIST, names, read_moves, write_moves};
pub use position::{IllegalMove, Outcome, Position};
pub use square::{NotASquare, Square};
pub(crate) use square::{excerpt, is_filler, plain};
pub(crate) use ultimate::TRIPLES;
pub use ultimate::{SmallBoard, SmallBoards};
use vanishing::Trail;
pub(crate) use vanishing::{KEPT, MOST_MOVES};
