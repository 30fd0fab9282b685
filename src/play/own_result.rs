use super::Match;
use crate::rules::{Difficulty, Mark, Outcome};

/// How a game ended for one of the people at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnResult {
    /// Also anybody's win, for those who play both sides or watch.
    Win,
    Loss,
    Draw,
    /// A draw with Hard on 3×3, which is the best that can be had.
    Perfect,
}

impl OwnResult {
    pub fn of(current: &Match, own: Option<Mark>) -> Option<Self> {
        let settings = current.settings();
        let is_against_perfection = settings.computer().is_some()
            && settings.level == Difficulty::Hard
            && settings.rules.size() == 3
            && !settings.rules.spec().marks_vanish
            && !current.is_practice();
        current.outcome().map(|outcome| match outcome {
            Outcome::Won(winner) if own == Some(winner.other()) => Self::Loss,
            Outcome::Won(_) => Self::Win,
            Outcome::Draw if is_against_perfection => Self::Perfect,
            Outcome::Draw => Self::Draw,
        })
    }
}
