use super::{IllegalMove, MARKS_KEPT, Mark, Position, Rules, Square};

/// A game's moves and an undo cursor. Moves past the cursor are kept for redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    starter: Mark,
    moves: Vec<Square>,
    position: Position,
}

impl Game {
    pub fn new(rules: Rules, starter: Mark) -> Self {
        Self { starter, moves: Vec::new(), position: Position::new(rules, starter) }
    }

    pub fn replay(rules: Rules, starter: Mark, moves: Vec<Square>) -> Result<Self, IllegalMove> {
        let mut position = Position::new(rules, starter);
        moves.iter().try_for_each(|&square| position.play(square))?;
        Ok(Self { starter, moves, position })
    }

    pub fn starter(&self) -> Mark {
        self.starter
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn cursor(&self) -> usize {
        self.position.moves_made()
    }

    /// The moves on the board.
    pub fn played(&self) -> &[Square] {
        &self.moves[..self.cursor()]
    }

    /// The moves on the board, then those that were undone.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        let start = Position::new(self.position.rules(), self.starter);
        std::iter::successors(Some(start), move |position| position.after(*moves.next()?).ok())
    }

    /// The position after the last move, wherever the cursor is.
    pub fn last_position(&self) -> Position {
        self.positions().last().expect("a game has a start")
    }

    /// Who makes the move with this index.
    pub fn mover(&self, index: usize) -> Mark {
        if index.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    /// The mark that the move with this index removed.
    pub(crate) fn vanished_at(&self, index: usize) -> Option<Square> {
        let earlier =
            index.checked_sub(MARKS_KEPT).filter(|_| self.position.rules().spec().marks_vanish);
        self.moves.get(earlier?).copied()
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let cursor = self.cursor();
        self.position.play(square)?;
        self.moves.truncate(cursor);
        self.moves.push(square);
        Ok(())
    }

    /// Removes the move with this index and all after it, for good.
    pub(crate) fn take_back_from(&mut self, index: usize) {
        self.seek(index);
        self.moves.truncate(index);
    }

    /// Moves the cursor, no further than the last move.
    pub fn seek(&mut self, cursor: usize) {
        if cursor < self.cursor() {
            self.position = Position::new(self.position.rules(), self.starter);
        }
        for &square in self.moves.iter().take(cursor).skip(self.cursor()) {
            self.position.play(square).expect("a game holds only legal moves");
        }
    }
}
