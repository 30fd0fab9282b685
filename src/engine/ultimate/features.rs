//! What the network is told about a position. Each fact is a set of places, and each member of a
//! set is one input.

use super::{
    board::{Board, Side, join},
    places::{ALL, Places, members, on_lines},
};

/// The inputs about one side on one small board, and on the large one.
pub const SMALL: usize = 2 * 9;
const LARGE: usize = 7 * 9;
/// Where those about the large board start. Each small board's come before them, in order.
pub const LARGE_START: usize = 9 * SMALL;
/// The inputs about one side. The network sees them once as its own, and once as the opponent's.
pub const PER_SIDE: usize = LARGE_START + LARGE;
/// The inputs about the move that is due.
pub const TURN: usize = 2 * 9;
/// The side to move is sent to one of nine boards, or has a free choice.
pub const DESTINATIONS: usize = 10;

/// A side's marks, and the squares that would win it the board.
#[inline]
pub fn small(board: &Board, side: Side, small: usize) -> u64 {
    join([board.marks(side, small), board.captures(side, small)])
}

#[inline]
pub fn large(board: &Board, side: Side) -> u64 {
    let (open, threatened, decisive) = (board.open(), board.threatened(side), board.decisive(side));
    let drawn = ALL & !(open | board.won(0) | board.won(1));
    let useless = !on_lines(board.winnable(side)) & open;
    let lost = !board.winnable(side) & open;
    join([board.won(side), drawn, useless, lost, threatened, decisive, decisive & threatened])
}

/// Every input about a side.
pub fn of_side(board: &Board, side: Side) -> impl Iterator<Item = usize> {
    let on_small =
        move |at: usize| members(small(board, side, at)).map(move |input| at * SMALL + input);
    (0..9).flat_map(on_small).chain(members(large(board, side)).map(|input| LARGE_START + input))
}

#[inline]
pub fn destination(board: &Board) -> usize {
    board.required().unwrap_or(9)
}

/// The boards that the side to move can send the opponent to, and those that it can while winning a board.
#[inline]
pub fn turn(board: &Board) -> [Places; 2] {
    members(board.allowed()).fold([0; 2], |[any, capturing], at| {
        [any | board.empty(at), capturing | board.captures(board.turn(), at)]
    })
}
