//! Ultimate: nine small boards that make one large one.

use super::{FixedBoard, LineEffect, LineRule, MoveLimit, SearchMethod, VariantSpec};
use crate::rules::{IllegalMove, LINES_3X3, Line, Mark, Outcome, SmallBoard, Square};

pub const SPEC: VariantSpec = VariantSpec {
    fixed_board: Some(FixedBoard { size: 9, win: 3 }),
    move_limit: MoveLimit::FullBoard,
    line_rule: LineRule::AtLeast,
    line_effect: LineEffect::WinsSmallBoard,
    marks_vanish: false,
    search: SearchMethod::Ultimate,
};

/// How each small board has ended, if it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SmallBoards([Option<Outcome>; 9]);

impl SmallBoards {
    pub fn outcome(&self, board: SmallBoard) -> Option<Outcome> {
        self.0[board.index()]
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

    pub(in crate::rules) fn close(&mut self, board: SmallBoard, outcome: Option<Outcome>) {
        self.0[board.index()] = outcome;
    }

    pub(in crate::rules) fn game_outcome(&self, mover: Mark) -> Option<Outcome> {
        match self.rows_of(mover).next() {
            Some(_) => Some(Outcome::Won(mover)),
            None => self.0.iter().all(Option::is_some).then_some(Outcome::Draw),
        }
    }

    /// Each three boards in a line that a side has won.
    pub(in crate::rules) fn rows_of(&self, mark: Mark) -> impl Iterator<Item = [SmallBoard; 3]> {
        let is_won = move |triple: &[usize; 3]| {
            triple.iter().all(|&board| self.0[board] == Some(Outcome::Won(mark)))
        };
        LINES_3X3.into_iter().filter(is_won).map(|triple| triple.map(SmallBoard::at))
    }

    /// Those rows, from the centre of one end to the centre of the other.
    pub(in crate::rules) fn lines_of(&self, mark: Mark) -> impl Iterator<Item = Line> {
        self.rows_of(mark)
            .map(|[first, _, last]| Line { from: first.square(4), to: last.square(4) })
    }
}
