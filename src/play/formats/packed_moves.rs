//! Two moves in three letters, so that five full 19×19 games fit a cookie. A last odd move takes two.

use crate::rules::Square;

const DIGITS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Squares are numbered as on the largest board.
const SIZE: usize = 19;
const SQUARES: usize = SIZE * SIZE;

/// How many letters this many moves take.
pub fn length(moves: usize) -> usize {
    moves + moves.div_ceil(2)
}

pub fn pack(moves: &[Square]) -> String {
    let mut text = String::new();
    for group in moves.chunks(2) {
        let mut number = group.iter().rfold(0, |sum, square| sum * SQUARES + square.index(SIZE));
        for _ in 0..=group.len() {
            text.push(DIGITS[number % DIGITS.len()].into());
            number /= DIGITS.len();
        }
    }
    text
}

pub fn unpack(text: &str) -> Option<Vec<Square>> {
    let mut moves = Vec::new();
    for group in text.as_bytes().chunks(3) {
        let mut number = group.iter().try_rfold(0, |sum, letter| {
            Some(sum * DIGITS.len() + DIGITS.iter().position(|digit| digit == letter)?)
        })?;
        for _ in 1..group.len() {
            moves.push(Square::at(number % SQUARES, SIZE));
            number /= SQUARES;
        }
    }
    Some(moves)
}
