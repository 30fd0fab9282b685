//! Somebody's moves in a puzzle, each judged and answered.

use std::{ops::Range, sync::LazyLock};

use super::{Puzzle, proof, threat_search};
use crate::{
    cache::Cache,
    play::MoveError,
    rules::{Game, Position, Square, VariantKind},
};

/// A class asks the same things at the same time, and every request judges its whole line again.
static SEARCHES: LazyLock<Cache<Option<Square>>> = LazyLock::new(|| Cache::holding(20_000));

pub struct Attempt {
    /// From the empty board, through the puzzle's position, to the last good move and its answer.
    pub game: Game,
    /// The good moves.
    pub line: Vec<Square>,
    pub turns_left: usize,
}

/// A move after which the win is out of reach in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongMove {
    pub square: Square,
    /// None if the move ended the game in a draw, or threatens nothing and so needs no reply.
    pub reply: Option<Square>,
    pub reply_wins: bool,
}

/// The first of a turn's two hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    /// Look along the row of this square.
    Row(Square),
    Column(Square),
    /// For where a row or a column would give the move away.
    Avoid(Square),
}

impl Nudge {
    pub fn points_to(self, square: Square) -> bool {
        match self {
            Self::Row(key) => square.row() == key.row(),
            Self::Column(key) => square.col() == key.col(),
            Self::Avoid(other) => square != other,
        }
    }
}

impl Attempt {
    pub fn at(puzzle: &Puzzle) -> Self {
        Self { game: puzzle.game.clone(), line: Vec::new(), turns_left: puzzle.turns }
    }

    pub fn is_solved(&self) -> bool {
        self.game.position().outcome().is_some()
    }

    /// The indices of the last good move and its answer.
    pub fn last_turn(&self) -> Range<usize> {
        self.game.cursor() - if self.is_solved() { 1 } else { 2 }..self.game.cursor()
    }

    /// Plays a move that still wins in time, and the longest defence. Any other changes nothing.
    pub fn play(&mut self, square: Square) -> Result<Option<WrongMove>, MoveError> {
        let position = self.game.position();
        let next = position.after(square).map_err(|why| MoveError::new(position, why))?;
        let turns = self.turns_left.saturating_sub(1);
        if next.deciding_lines().is_empty() {
            let reply = defence(&next, turns);
            if reply.is_some() || next.outcome().is_some() {
                let answered = reply.and_then(|reply| next.after(reply).ok());
                let reply_wins = answered.is_some_and(|end| !end.deciding_lines().is_empty());
                let reply = reply.filter(|_| reply_wins || !is_too_slow(&next, turns));
                return Ok(Some(WrongMove { square, reply, reply_wins }));
            }
        }
        self.game.play(square).map_err(MoveError::Illegal)?;
        if let Some(reply) = (0..turns).rev().find_map(|fewer| defence(&next, fewer)) {
            self.game.play(reply).map_err(MoveError::Illegal)?;
        }
        self.line.push(square);
        self.turns_left = turns;
        Ok(None)
    }

    /// Narrows the search without naming `key`. None if there is no other move.
    pub fn nudge(&self) -> Option<Nudge> {
        let key = self.key()?;
        let others = Vec::from_iter(self.game.position().legal_moves().filter(|&at| at != key));
        let in_row = others.iter().filter(|at| at.row() == key.row()).count();
        let in_column = others.iter().filter(|at| at.col() == key.col()).count();
        match (in_row, in_column) {
            (0, 0) => others.first().copied().map(Nudge::Avoid),
            _ if in_row >= in_column => Some(Nudge::Row(key)),
            _ => Some(Nudge::Column(key)),
        }
    }

    /// A move of the quickest win.
    pub fn key(&self) -> Option<Square> {
        let position = self.game.position();
        (1..=self.turns_left).find_map(|turns| winning_move(position, turns))
    }
}

fn defence(position: &Position, turns: usize) -> Option<Square> {
    SEARCHES.get_or_compute(("defence", position, turns), || proof::defence(position, turns))
}

/// On a large board the reply to such a move could be anywhere, and would explain nothing.
fn is_too_slow(position: &Position, turns: usize) -> bool {
    let rules = position.rules();
    rules.kind() == VariantKind::Classic
        && rules.size() > 4
        && !threat_search::threatens_within(position, turns)
}

fn winning_move(position: &Position, turns: usize) -> Option<Square> {
    SEARCHES
        .get_or_compute(("win", position, turns), || proof::winning_moves(position, turns).next())
}
