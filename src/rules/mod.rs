//! What the game is. Pure: no I/O, clock or randomness.

mod game;
mod grid;
mod level;
mod mark;
mod move_list;
mod outcome;
mod position;
mod small_board;
mod square;
mod typed;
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
pub use outcome::{IllegalMove, Outcome};
pub use position::Position;
pub use small_board::SmallBoard;
pub(crate) use small_board::TRIPLES;
pub use square::{NotASquare, Square};
pub(crate) use typed::{excerpt, is_filler, plain};
pub use ultimate::SmallBoards;
use vanishing::Trail;
pub(crate) use vanishing::{KEPT, MOST_MOVES};
