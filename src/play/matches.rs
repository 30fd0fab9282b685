//! What local and online play have in common: a game, its settings and a score.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{EndReason, Ending, Score, Settings, keywords, score::Scoring};
use crate::rules::{Difficulty, Game, IllegalMove, Mark, Outcome, Position, Square};

/// The game on the board, and the score of those before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// Grows with every change. Forms carry it, so that a stale one can be refused.
    pub(super) version: u64,
    pub(super) settings: Settings,
    pub(super) game: Game,
    pub(super) earlier_score: Score,
    pub(super) scoring: Scoring,
    pub(super) early_end: Option<EarlyEnd>,
}

/// What stopped a game that did not end on the board. Each names the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    Resigned(Mark),
    TimedOut(Mark),
    /// A draw that was offered and accepted.
    Agreed,
    Removed(Mark),
    /// They left its room.
    Left(Mark),
    /// They had not come, or were holding it up, when the host ended the round.
    Forfeited(Mark),
    /// By the host of its room. It is a draw.
    Stopped,
    /// The same, but this guest had not come, and scores nothing in the room.
    StoppedWithout(Mark),
    /// Neither guest of its room played. It is not scored.
    Unplayed,
    /// This stranger made no first move. Nobody loses, and it is not scored.
    CalledOff(Mark),
}

keywords!(EarlyEnd {
    Resigned(Mark::X) => "x",
    Resigned(Mark::O) => "o",
    TimedOut(Mark::X) => "x-silent",
    TimedOut(Mark::O) => "o-silent",
    Removed(Mark::X) => "x-removed",
    Removed(Mark::O) => "o-removed",
    Left(Mark::X) => "x-left",
    Left(Mark::O) => "o-left",
    Forfeited(Mark::X) => "x-forfeited",
    Forfeited(Mark::O) => "o-forfeited",
    Agreed => "agreed",
    Stopped => "stopped",
    StoppedWithout(Mark::X) => "stopped-without-x",
    StoppedWithout(Mark::O) => "stopped-without-o",
    Unplayed => "unplayed",
    CalledOff(Mark::X) => "x-called-off",
    CalledOff(Mark::O) => "o-called-off",
});

impl EarlyEnd {
    pub fn ending(self) -> Ending {
        match self {
            Self::Resigned(loser) => Ending::lost_by(loser, EndReason::Resignation),
            Self::TimedOut(loser) => Ending::lost_by(loser, EndReason::Time),
            Self::Removed(loser) | Self::Left(loser) | Self::Forfeited(loser) => {
                Ending::lost_by(loser, EndReason::Forfeit)
            }
            Self::Agreed => Ending::stated(Outcome::Draw, EndReason::Agreement),
            Self::Unplayed => Ending::stated(Outcome::Draw, EndReason::Forfeit),
            Self::Stopped | Self::StoppedWithout(_) | Self::CalledOff(_) => {
                Ending::stated(Outcome::Draw, EndReason::Other)
            }
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    Illegal(IllegalMove),
    /// The square holds the mark that this very move would remove.
    NotYetVanished(Square),
    OutOfTurn,
}

impl MoveError {
    pub fn new(position: &Position, why: IllegalMove) -> Self {
        match why {
            IllegalMove::Taken { square, .. } if position.fading() == Some(square) => {
                Self::NotYetVanished(square)
            }
            why => Self::Illegal(why),
        }
    }
}

impl Match {
    pub(super) fn new(version: u64, settings: Settings, game: Game, earlier_score: Score) -> Self {
        Self { version, settings, game, earlier_score, scoring: Scoring::Counts, early_end: None }
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn early_end(&self) -> Option<EarlyEnd> {
        self.early_end
    }

    pub fn ending(&self) -> Option<Ending> {
        Ending::of(self.game.position(), self.early_end.map(EarlyEnd::ending))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| ending.outcome)
    }

    /// This game's share is derived, so undo and redo can never count it twice.
    pub fn score(&self) -> Score {
        self.earlier_score.with(self.scored_outcome())
    }

    pub fn scored_outcome(&self) -> Option<Outcome> {
        self.outcome().filter(|_| self.scoring == Scoring::Counts && !self.is_called_off())
    }

    pub fn is_called_off(&self) -> bool {
        matches!(self.early_end, Some(EarlyEnd::CalledOff(_) | EarlyEnd::Unplayed))
    }

    pub fn is_practice(&self) -> bool {
        self.scoring == Scoring::Practice
    }

    pub fn is_computer(&self, side: Mark) -> bool {
        self.settings.computer() == Some(side)
    }

    /// The level at which the computer should now move, if it is to.
    pub fn computer_to_move(&self) -> Option<Difficulty> {
        (self.outcome().is_none() && self.is_computer(self.game.position().turn()))
            .then_some(self.settings.level)
    }

    /// Adds the computer's move to the change that it answers, so the version stays as it is.
    pub fn computer_plays(&mut self, square: Square) -> Result<(), MoveError> {
        self.computer_to_move().ok_or(MoveError::OutOfTurn)?;
        self.play(square)
    }

    /// The indices of the last turn's moves: a person's, and the computer's answer.
    pub fn last_turn(&self) -> Range<usize> {
        self.turn_before().unwrap_or(0)..self.game.cursor()
    }

    /// The cursor at which a person last moved.
    pub(super) fn turn_before(&self) -> Option<usize> {
        (0..self.game.cursor()).rfind(|&index| !self.is_computer(self.game.mover(index)))
    }

    /// The cursor after the next undone move and the computer's answer to it.
    pub fn turn_after(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.game.cursor() + 1..=end)
            .find(|&index| index == end || !self.is_computer(self.game.mover(index)))
    }

    /// `side` is None for somebody who plays both.
    pub(super) fn check_move(&self, side: Option<Mark>, square: Square) -> Result<(), MoveError> {
        self.check_unfinished()?;
        let position = self.game.position();
        if side == Some(position.turn().other()) {
            return Err(MoveError::OutOfTurn);
        }
        position.check(square).map_err(|why| MoveError::new(position, why))
    }

    pub(super) fn check_unfinished(&self) -> Result<(), MoveError> {
        self.outcome().map_or(Ok(()), |_| Err(MoveError::Illegal(IllegalMove::GameOver)))
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), MoveError> {
        self.game.play(square).map_err(MoveError::Illegal)
    }

    pub(super) fn next_version(&self) -> u64 {
        self.version.saturating_add(1)
    }
}
