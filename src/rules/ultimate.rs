//! Ultimate: nine small boards that make one large one.

use std::fmt;

use super::{IllegalMove, Line, Mark, Outcome, Position, Square};

/// The lines of a 3×3 board, as places in reading order.
pub(crate) const TRIPLES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

const NAMES: [&str; 9] = [
    "top left",
    "top",
    "top right",
    "left",
    "centre",
    "right",
    "bottom left",
    "bottom",
    "bottom right",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallBoard(usize);

impl SmallBoard {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// The board at a place from 0 to 8, in reading order.
    pub fn at(place: usize) -> Self {
        Self(place % 9)
    }

    pub fn holding(square: Square) -> Self {
        Self(square.row() / 3 * 3 + square.col() / 3)
    }

    /// The board that a move sends the opponent to.
    pub fn matching(square: Square) -> Self {
        Self(square.row() % 3 * 3 + square.col() % 3)
    }

    pub fn index(self) -> usize {
        self.0
    }

    /// The square at a place from 0 to 8, in reading order.
    pub fn square(self, place: usize) -> Square {
        Square::at((self.0 / 3 * 3 + place / 3) * 9 + self.0 % 3 * 3 + place % 3, 9)
    }

    /// The lines that a side holds here, counting `also` as theirs.
    pub fn lines(
        self,
        position: &Position,
        mark: Mark,
        also: Option<Square>,
    ) -> impl Iterator<Item = [Square; 3]> {
        let is_held = move |at: &Square| position.mark_at(*at) == Some(mark) || also == Some(*at);
        let lines = TRIPLES.into_iter().map(move |triple| triple.map(|place| self.square(place)));
        lines.filter(move |line| line.iter().all(is_held))
    }
}

impl fmt::Display for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} board", NAMES[self.0])
    }
}

/// How each small board has ended, if it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SmallBoards([Option<Outcome>; 9]);

impl SmallBoards {
    pub fn outcome(&self, board: SmallBoard) -> Option<Outcome> {
        self.0[board.0]
    }

    /// The board that must be played in after `last`, unless the choice is free.
    pub fn required(&self, last: Option<Square>) -> Option<SmallBoard> {
        last.map(SmallBoard::matching).filter(|&board| self.outcome(board).is_none())
    }

    pub fn check(&self, last: Option<Square>, square: Square) -> Result<(), IllegalMove> {
        let board = SmallBoard::holding(square);
        match self.required(last) {
            Some(right) if right != board => Err(IllegalMove::WrongBoard { square, right }),
            _ if self.outcome(board).is_some() => Err(IllegalMove::ClosedBoard(board)),
            _ => Ok(()),
        }
    }

    /// These boards once `mover` has played `square`, which `position` already holds.
    pub(super) fn after(mut self, position: &Position, square: Square, mover: Mark) -> Self {
        let board = SmallBoard::holding(square);
        if board.lines(position, mover, None).next().is_some() {
            self.0[board.0] = Some(Outcome::Won(mover));
        } else if (0..9).all(|place| position.mark_at(board.square(place)).is_some()) {
            self.0[board.0] = Some(Outcome::Draw);
        }
        self
    }

    pub(super) fn game_outcome(&self, mover: Mark) -> Option<Outcome> {
        match self.rows_of(mover).next() {
            Some(_) => Some(Outcome::Won(mover)),
            None => self.0.iter().all(Option::is_some).then_some(Outcome::Draw),
        }
    }

    /// Each three boards in a line that a side has won.
    pub(super) fn rows_of(&self, mark: Mark) -> impl Iterator<Item = [SmallBoard; 3]> {
        let is_won = move |triple: &[usize; 3]| {
            triple.iter().all(|&board| self.0[board] == Some(Outcome::Won(mark)))
        };
        TRIPLES.into_iter().filter(is_won).map(|triple| triple.map(SmallBoard))
    }

    /// Those rows, from the centre of one end to the centre of the other.
    pub(super) fn lines_of(&self, mark: Mark) -> impl Iterator<Item = Line> {
        self.rows_of(mark)
            .map(|[first, _, last]| Line { from: first.square(4), to: last.square(4) })
    }
}
