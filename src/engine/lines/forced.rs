//! What can be known for certain without weighing anything: results and forced replies.

use super::{
    board::Board,
    cells::{Cell, Cells},
    shape::Threat,
};
use crate::engine::score::{Eval, WIN};

/// The score, if the shapes on the board already settle the game.
pub fn verdict(board: &Board, ply: i32) -> Option<Eval> {
    let (me, them) = (board.turn(), board.turn() ^ 1);
    if board.count(me, Threat::Five) > 0 {
        return Some(WIN - ply - 1);
    }
    match board.count(them, Threat::Five) {
        0 if board.count(me, Threat::Unstoppable) > 0 => Some(WIN - ply - 3),
        // Only a four could answer two threes, and they have none.
        0 if board.count(me, Threat::DoubleThree) > 0 && board.forcing(them).is_empty() => {
            Some(WIN - ply - 5)
        }
        0 | 1 => board.empty().is_empty().then_some(0),
        _ => Some(ply + 2 - WIN),
    }
}

/// The square that the side to move must block.
pub fn block(board: &Board) -> Option<Cell> {
    let them = board.turn() ^ 1;
    (board.count(them, Threat::Five) > 0).then(|| board.making(them, Threat::Five).next())?
}

/// When the opponent threatens to win, the only moves that do not lose at once.
pub fn defences(board: &Board) -> Option<Cells> {
    let (me, them) = (board.turn(), board.turn() ^ 1);
    if let Some(cell) = block(board) {
        return Some(Cells::from_iter([cell]));
    }
    if board.count(them, Threat::Unstoppable) == 0 {
        return None;
    }
    // A defence takes the threatened square or one of its completions, for every such threat.
    let stoppers = board.making(them, Threat::Unstoppable).fold(board.empty(), |stoppers, cell| {
        stoppers & (board.completions(cell, them) | Cells::from_iter([cell]))
    });
    Some(stoppers | board.forcing(me))
}
