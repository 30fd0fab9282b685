//! What a game or a move can come to.

use super::{Mark, SmallBoard, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won(Mark),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("The game is over.")]
    GameOver,
    #[error("{square} is not on this board. Try a square from a1 to {last}, like b2.")]
    OffBoard { square: Square, last: Square },
    #[error("{square} is already taken by {by}.")]
    Taken { square: Square, by: Mark },
    #[error("Not {square}: play in the {right}, {} to {}.", right.square(0), right.square(8))]
    WrongBoard { square: Square, right: SmallBoard },
    #[error("The {0} is closed. Play in any open board.")]
    ClosedBoard(SmallBoard),
    #[error("A colour has to be chosen first.")]
    ChooseFirst,
}
