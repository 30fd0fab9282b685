//! What the game is. Pure: no I/O, clock or randomness.

mod board_rules;
mod difficulty;
mod game;
mod line;
mod mark;
mod move_list;
mod outcome;
mod position;
mod small_board;
mod square;
mod swap2;
mod user_input;
mod variants;

pub use board_rules::Rules;
pub use difficulty::Difficulty;
pub use game::{Deed, Game, Step};
use line::DIRECTIONS;
pub(crate) use line::Direction;
pub use line::Line;
pub use mark::Mark;
pub(crate) use move_list::{BadMove, MAX_LIST_CHARS, read_moves, split_moves, write_moves};
pub use outcome::{IllegalMove, Outcome};
pub use position::Position;
pub(crate) use small_board::LINES_3X3;
pub use small_board::SmallBoard;
pub use square::{NotASquare, Square};
pub use swap2::{Choice, Opening, Task};
pub(crate) use user_input::{excerpt, fold_to_ascii, is_separator};
use variants::{FixedBoard, VariantSpec, vanishing::RecentMoves};
pub(crate) use variants::{
    LineEffect, LineRule, MoveLimit, SearchMethod, VariantKind, renju, vanishing::MARKS_KEPT,
};
pub use variants::{renju::Foul, ultimate::SmallBoards};
