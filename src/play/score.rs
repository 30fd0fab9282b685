use serde::{Deserialize, Serialize};

use super::keywords;
use crate::rules::{Mark, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

impl Score {
    pub fn games(self) -> u64 {
        [self.x, self.o, self.draws].into_iter().map(u64::from).sum()
    }

    pub fn wins(self, side: Mark) -> u32 {
        if side == Mark::X { self.x } else { self.o }
    }

    /// The same results, with the two players' marks exchanged.
    pub(super) fn swapped(self) -> Self {
        Self { x: self.o, o: self.x, ..self }
    }

    pub(super) fn with(mut self, outcome: Option<Outcome>) -> Self {
        let tally = match outcome {
            Some(Outcome::Won(Mark::X)) => &mut self.x,
            Some(Outcome::Won(Mark::O)) => &mut self.o,
            Some(Outcome::Draw) => &mut self.draws,
            None => return self,
        };
        *tally = tally.saturating_add(1);
        self
    }
}

/// Whether the result of the game on the board is part of the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scoring {
    Counts,
    /// The score was reset since the last move, so redo must not bring the result back.
    Cleared,
    /// The game was taken up from a review.
    Practice,
}

keywords!(Scoring { Counts => "counts", Cleared => "cleared", Practice => "practice" });
