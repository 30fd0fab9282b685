use super::{Match, Preset};
use crate::{
    engine,
    rules::{Difficulty, Mark, Outcome},
};

/// How a game ended for one of the people at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnResult {
    /// Also anybody's win, for those who play both sides or watch.
    Win,
    Loss,
    Draw,
    /// A draw with a level that cannot be beaten.
    Perfect,
}

impl OwnResult {
    pub fn of(current: &Match, own: Option<Mark>) -> Option<Self> {
        let settings = current.settings();
        // Four in a row on 5×5 is a draw with best play too, though Hard is not proven to find it.
        let is_drawn_game =
            engine::is_unbeatable_second(settings.rules) || settings.rules == Preset::Five.rules();
        let is_against_perfection = settings.computer().is_some()
            && settings.level == Difficulty::Hard
            && is_drawn_game
            && !current.is_practice();
        current.outcome().map(|outcome| match outcome {
            Outcome::Won(winner) if own == Some(winner.other()) => Self::Loss,
            Outcome::Won(_) => Self::Win,
            Outcome::Draw if is_against_perfection => Self::Perfect,
            Outcome::Draw => Self::Draw,
        })
    }
}
