//! What local and online play have in common: a game, its settings and a score.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{EndReason, Ending, Score, Settings, keywords, score::Scoring};
use crate::rules::{
    Choice, Difficulty, Foul, Game, IllegalMove, Mark, Outcome, Position, Square, Task,
};

/// The game on the board, and the score of those before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// Grows with every change. Forms carry it, so that a stale one can be refused.
    pub(super) version: u64,
    pub(super) settings: Settings,
    pub(super) game: Game,
    /// By the colours with which the players began this game.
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
    /// It would lose at once, so a person is asked first.
    Forbidden(Square, Foul),
    /// Swap2 has no such choice to make now.
    NoSuchChoice,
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
        self.follow_swap(self.earlier_score).with(self.scored_outcome())
    }

    /// Turns a score by the players' first colours into one by their present colours, or back.
    pub(super) fn follow_swap(&self, score: Score) -> Score {
        if self.game.is_swapped() { score.swapped() } else { score }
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
        self.settings.computer() == Some(self.game.colour_of(side))
    }

    /// The level at which the computer should now move, if it is to.
    pub fn computer_to_move(&self) -> Option<Difficulty> {
        (self.outcome().is_none() && self.is_computer(self.game.player_to_act()))
            .then_some(self.settings.level)
    }

    /// Adds the computer's move to the change that it answers, so the version stays as it is.
    pub fn computer_plays(&mut self, square: Square) -> Result<(), MoveError> {
        self.computer_to_move().ok_or(MoveError::OutOfTurn)?;
        self.play(square)
    }

    /// The same for its choice in Swap2.
    pub fn computer_chooses(&mut self, choice: Choice) -> Result<(), MoveError> {
        self.computer_to_move().ok_or(MoveError::OutOfTurn)?;
        self.choose(choice)
    }

    /// The steps of the last turn: a person's, and the computer's answer.
    pub fn last_turn(&self) -> Range<usize> {
        self.turn_before().unwrap_or(0)..self.game.steps_made()
    }

    /// The last step that a person made.
    pub fn turn_before(&self) -> Option<usize> {
        (0..self.game.steps_made()).rfind(|&step| self.is_by_person(step))
    }

    /// The end of the next undone step and of the computer's answer to it.
    pub fn turn_after(&self) -> Option<usize> {
        let end = self.game.step_count();
        (self.game.steps_made() + 1..=end).find(|&step| step == end || self.is_by_person(step))
    }

    fn is_by_person(&self, step: usize) -> bool {
        !self.is_computer(self.game.step(step).by)
    }

    /// Here and below, `side` is None for somebody who plays both.
    pub(super) fn check_move(&self, side: Option<Mark>, square: Square) -> Result<(), MoveError> {
        self.check_any_move(side, square)?;
        let position = self.game.position();
        position
            .foul_at(square, position.turn())
            .map_or(Ok(()), |foul| Err(MoveError::Forbidden(square, foul)))
    }

    /// Allows a forbidden move too.
    pub(super) fn check_any_move(
        &self,
        side: Option<Mark>,
        square: Square,
    ) -> Result<(), MoveError> {
        self.check_turn(side)?;
        if self.game.task() == Task::Choose {
            return Err(MoveError::Illegal(IllegalMove::ChooseFirst));
        }
        let position = self.game.position();
        position.check(square).map_err(|why| MoveError::new(position, why))
    }

    pub(super) fn check_choice(&self, side: Option<Mark>, choice: Choice) -> Result<(), MoveError> {
        self.check_turn(side)?;
        self.game.allows(choice).then_some(()).ok_or(MoveError::NoSuchChoice)
    }

    fn check_turn(&self, side: Option<Mark>) -> Result<(), MoveError> {
        self.check_unfinished()?;
        if side == Some(self.game.player_to_act().other()) {
            Err(MoveError::OutOfTurn)
        } else {
            Ok(())
        }
    }

    pub(super) fn check_unfinished(&self) -> Result<(), MoveError> {
        self.outcome().map_or(Ok(()), |_| Err(MoveError::Illegal(IllegalMove::GameOver)))
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), MoveError> {
        self.game.play(square).map_err(MoveError::Illegal)
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Result<(), MoveError> {
        self.game.choose(choice).then_some(()).ok_or(MoveError::NoSuchChoice)
    }

    pub(super) fn next_version(&self) -> u64 {
        self.version.saturating_add(1)
    }
}
