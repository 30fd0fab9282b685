//! What can be known for certain without weighing anything: results and forced replies.

use super::{
    board::{Board, Side},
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
        0 if board.count(me, Threat::Unstoppable) > 0
            && unstoppable(board, me).next().is_some() =>
        {
            Some(WIN - ply - 3)
        }
        // Only a four could answer two threes, and they have none.
        0 if board.count(me, Threat::DoubleThree) > 0
            && board.forcing(them).is_empty()
            && !board.is_restricted(me) =>
        {
            Some(WIN - ply - 5)
        }
        1 if board.is_restricted(me)
            && block(board).is_some_and(|cell| board.is_forbidden(cell, me)) =>
        {
            Some(ply + 2 - WIN)
        }
        0 | 1 => board.empty().is_empty().then_some(0),
        _ => Some(ply + 2 - WIN),
    }
}

/// The squares on which a side may make an open four, or two fours.
pub fn unstoppable(board: &Board, side: Side) -> impl Iterator<Item = Cell> {
    board.making(side, Threat::Unstoppable).filter(move |&cell| !board.is_forbidden(cell, side))
}

/// The square that the side to move must block.
pub fn block(board: &Board) -> Option<Cell> {
    let them = board.turn() ^ 1;
    (board.count(them, Threat::Five) > 0).then(|| board.making(them, Threat::Five).next())?
}

/// When the opponent threatens to win, the only moves that do not lose at once. Some may be forbidden.
pub fn defences(board: &Board) -> Option<Cells> {
    let (me, them) = (board.turn(), board.turn() ^ 1);
    if let Some(cell) = block(board) {
        return Some(Cells::from_iter([cell]));
    }
    if board.count(them, Threat::Unstoppable) == 0 {
        return None;
    }
    // Where Black's open four also makes two threes, one is false, and a stone elsewhere may make it true.
    let is_certain =
        |&cell: &Cell| !board.is_restricted(them) || board.star(cell, them).open_threes() < 2;
    // A defence takes the threatened square or one of its completions, for every such threat.
    let stoppers = unstoppable(board, them)
        .filter(is_certain)
        .map(|cell| board.completions(cell, them) | Cells::from_iter([cell]))
        .reduce(|a, b| a & b)?;
    Some(stoppers | board.forcing(me))
}
