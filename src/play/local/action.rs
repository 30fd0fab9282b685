//! What can be done in a local game: each action, when it is allowed, and its effect.

use super::LocalPlay;
use crate::{
    play::{MoveError, Score, action::form_fields, keywords, score::Scoring},
    rules::{Choice, Difficulty, Square, Task},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalAction {
    Play(Square),
    /// Plays a forbidden point, after the question.
    PlayAnyway(Square),
    Choose(Choice),
    Undo,
    Redo,
    ResetScore,
    /// Asks for advice. The game and its version stay as they are.
    Hint,
    /// Only takes up the new board that the form was drawn on.
    Begin,
    /// Starts a game at another level.
    ChooseLevel(Difficulty),
    /// Brings back the game that was left last.
    Resume,
    /// Goes on with the unfinished game that has this key, which means the same on a page of any age.
    ResumeSaved(u32),
}

form_fields!(LocalAction {
    plain: {
        Undo => "undo",
        Redo => "redo",
        ResetScore => "reset-score",
        Hint => "hint",
        Begin => "begin",
        Resume => "resume",
    },
    with_value: {
        Play => "cell",
        PlayAnyway => "anyway",
        Choose => "choose",
        ChooseLevel => "level",
        ResumeSaved => "saved",
    },
});

/// The last thing that happened, so that a page drawn later can still tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalEvent {
    Started,
    Played,
    Undid,
    Redid,
    ResetScore,
    Resumed,
}

keywords!(LocalEvent {
    Started => "start",
    Played => "play",
    Undid => "undo",
    Redid => "redo",
    ResetScore => "reset",
    Resumed => "resume",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalRefusal {
    Move(MoveError),
    NothingToUndo,
    NothingToRedo,
    NothingToResume,
    NoHintInOpening,
}

impl From<MoveError> for LocalRefusal {
    fn from(why: MoveError) -> Self {
        Self::Move(why)
    }
}

impl LocalPlay {
    /// The one place that decides what is allowed. A page asks it which controls to enable.
    pub fn check(&self, action: LocalAction) -> Result<(), LocalRefusal> {
        let current = &self.current;
        match action {
            LocalAction::Play(square) => Ok(current.check_move(self.own_side(), square)?),
            LocalAction::PlayAnyway(square) => Ok(current.check_any_move(self.own_side(), square)?),
            LocalAction::Choose(choice) => Ok(current.check_choice(self.own_side(), choice)?),
            LocalAction::Undo => current.turn_before().map(drop).ok_or(LocalRefusal::NothingToUndo),
            LocalAction::Redo => current.turn_after().map(drop).ok_or(LocalRefusal::NothingToRedo),
            LocalAction::Hint if current.game.task() != Task::Move => {
                Err(LocalRefusal::NoHintInOpening)
            }
            LocalAction::Hint => Ok(current.check_unfinished()?),
            LocalAction::Resume => {
                self.game_to_resume().map(drop).ok_or(LocalRefusal::NothingToResume)
            }
            LocalAction::ResumeSaved(key) => {
                let is_kept = self.saved.index_of(key).is_some()
                    || self.unfinished().is_some_and(|current| current.key() == key);
                is_kept.then_some(()).ok_or(LocalRefusal::NothingToResume)
            }
            LocalAction::ResetScore | LocalAction::Begin | LocalAction::ChooseLevel(_) => Ok(()),
        }
    }

    /// Carries out an action, or changes nothing.
    pub fn apply(&mut self, action: LocalAction, now: u64) -> Result<(), LocalRefusal> {
        self.check(action)?;
        // Unlike the score, a star stays when its win is undone.
        self.earlier_stars = self.stars();
        self.forgotten.clear();
        let current = &mut self.current;
        match action {
            LocalAction::Choose(choice) => {
                self.is_assisted |= current.turn_after().is_some();
                current.choose(choice)?;
                self.record(LocalEvent::Played);
            }
            LocalAction::Play(square) | LocalAction::PlayAnyway(square) => {
                self.is_assisted |= current.turn_after().is_some();
                // A move that was undone to make room for this one is no longer part of the start.
                let cursor = current.game.cursor();
                current.play(square)?;
                self.practice
                    .iter_mut()
                    .for_each(|practice| practice.start = practice.start.min(cursor));
                if current.scoring == Scoring::Cleared {
                    current.scoring = Scoring::Counts;
                }
                self.record(LocalEvent::Played);
            }
            LocalAction::Undo => {
                // Stepping back through a finished game is no help, until another move is tried.
                self.is_assisted |= current.game.last_position().outcome().is_none();
                current.game.seek(current.turn_before().unwrap_or_default());
                self.record(LocalEvent::Undid);
            }
            LocalAction::Redo => {
                current.game.seek(current.turn_after().unwrap_or_default());
                self.record(LocalEvent::Redid);
            }
            LocalAction::ResetScore => {
                current.earlier_score = Score::default();
                if current.outcome().is_some() && !current.is_practice() {
                    current.scoring = Scoring::Cleared;
                }
                self.record(LocalEvent::ResetScore);
            }
            LocalAction::ChooseLevel(level) => self.choose_level(level, now),
            LocalAction::Resume => self.resume(0, now),
            LocalAction::ResumeSaved(key) => {
                if let Some(index) = self.saved.index_of(key) {
                    self.resume(index, now);
                }
            }
            LocalAction::Hint => self.is_assisted = true,
            LocalAction::Begin => {}
        }
        // The action may be the first on a new board, or have begun one.
        if self.changes() <= 1 {
            self.make_room();
        }
        Ok(())
    }

    fn record(&mut self, event: LocalEvent) {
        (self.event, self.current.version) = (event, self.current.next_version());
    }
}
