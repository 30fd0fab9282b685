use super::{Opponent, Score, Settings, score::Scoring};
use crate::rules::{Game, IllegalMove, Level, Mark, Outcome, Square};

/// The side that the computer plays.
pub const COMPUTER: Mark = Mark::O;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Square),
    Undo,
    Redo,
    ResetScore,
}

/// The last thing that happened, so that a page drawn after a redirect can still tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Started,
    Played,
    Undid,
    Redid,
    ResetScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That page was out of date. This is the board now.")]
    Stale,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("It is not your move.")]
    OutOfTurn,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
}

/// The game on the board, and the score of those before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// Grows with every change. Forms carry it, so that a stale one can be refused.
    pub(super) version: u64,
    pub(super) settings: Settings,
    pub(super) game: Game,
    pub(super) earlier: Score,
    pub(super) scoring: Scoring,
    pub(super) event: Event,
}

impl Match {
    pub(super) fn new(version: u64, settings: Settings, game: Game, earlier: Score) -> Self {
        Self { version, settings, game, earlier, scoring: Scoring::Counts, event: Event::Started }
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

    pub fn event(&self) -> Event {
        self.event
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome()
    }

    /// This game's share is derived, so undo and redo can never count it twice.
    pub fn score(&self) -> Score {
        self.earlier.with(self.outcome().filter(|_| self.scoring == Scoring::Counts))
    }

    pub fn is_computer(&self, side: Mark) -> bool {
        self.settings.opponent == Opponent::Computer && side == COMPUTER
    }

    /// The level at which the computer should now move, if it is to.
    pub fn computer_to_move(&self) -> Option<Level> {
        (self.outcome().is_none() && self.is_computer(self.game.position().turn()))
            .then_some(self.settings.level)
    }

    /// Adds the computer's move to the change that it answers.
    pub fn computer_plays(&mut self, square: Square) -> Result<(), Refusal> {
        self.computer_to_move().ok_or(Refusal::OutOfTurn)?;
        Ok(self.game.play(square)?)
    }

    /// The one place that decides what is allowed.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Play(_) if self.computer_to_move().is_some() => Err(Refusal::OutOfTurn),
            Action::Play(square) => Ok(self.game.position().check(square)?),
            Action::Undo => self.turn_before().map(drop).ok_or(Refusal::NothingToUndo),
            Action::Redo => self.turn_after().map(drop).ok_or(Refusal::NothingToRedo),
            Action::ResetScore => Ok(()),
        }
    }

    /// Carries out an action, or changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.check(action)?;
        self.event = match action {
            Action::Play(square) => {
                self.game.play(square)?;
                self.scoring = Scoring::Counts;
                Event::Played
            }
            Action::Undo => {
                self.game.seek(self.turn_before().unwrap_or_default());
                Event::Undid
            }
            Action::Redo => {
                self.game.seek(self.turn_after().unwrap_or_default());
                Event::Redid
            }
            Action::ResetScore => {
                self.earlier = Score::default();
                if self.outcome().is_some() {
                    self.scoring = Scoring::Cleared;
                }
                Event::ResetScore
            }
        };
        self.version = self.version.saturating_add(1);
        Ok(())
    }

    /// The cursor at which a person last moved.
    pub fn turn_before(&self) -> Option<usize> {
        (0..self.game.cursor()).rfind(|&index| !self.is_computer(self.game.mover(index)))
    }

    /// The cursor after the next undone move and the computer's answer to it.
    pub fn turn_after(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.game.cursor() + 1..=end)
            .find(|&index| index == end || !self.is_computer(self.game.mover(index)))
    }
}
