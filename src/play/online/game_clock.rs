//! The optional clock of a game between friends. Nothing ticks: whoever asks brings the time.

use serde::{Deserialize, Serialize};

use crate::{play::keywords, rules::Mark};

/// A player is warned when their time comes down to this.
pub const LOW_TIME_MS: u64 = 30 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    Blitz,
    Rapid,
}

keywords!(TimeControl { Blitz => "3", Rapid => "10" });

impl TimeControl {
    /// For each side's whole game.
    pub fn minutes(self) -> usize {
        match self {
            Self::Blitz => 3,
            Self::Rapid => 10,
        }
    }

    /// The seconds that each move adds.
    pub fn increment(self) -> usize {
        match self {
            Self::Blitz => 2,
            Self::Rapid => 5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameClock {
    pub control: TimeControl,
    /// X's milliseconds and O's, when it was last pressed.
    left: [u64; 2],
    /// Whose time runs, and since when. Nobody's does until both have moved, or once the game is over.
    running: Option<(Mark, u64)>,
}

impl GameClock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [control.minutes() as u64 * 60 * 1000; 2], running: None }
    }

    pub fn running_for(self) -> Option<Mark> {
        self.running.map(|(side, _)| side)
    }

    pub fn left(self, side: Mark, now: u64) -> u64 {
        let since =
            self.running.filter(|&(running, _)| running == side).map_or(now, |(_, since)| since);
        self.left[side as usize].saturating_sub(now.saturating_sub(since))
    }

    /// When the flag of the side to move falls.
    pub fn falls_at(self) -> Option<u64> {
        self.running.map(|(side, since)| since.saturating_add(self.left[side as usize]))
    }

    /// When their time comes down to the warning, unless it was below that as their turn began.
    pub fn warns_at(self) -> Option<u64> {
        let (side, since) = self.running?;
        let spare = self.left[side as usize].checked_sub(LOW_TIME_MS)?;
        Some(since.saturating_add(spare))
    }

    /// Stops it, and starts that of the side to move if there is one.
    pub(super) fn switch_to(&mut self, side: Option<Mark>, now: u64) {
        self.left = [Mark::X, Mark::O].map(|side| self.left(side, now));
        self.running = side.map(|side| (side, now));
    }

    pub(super) fn exchange_colours(&mut self) {
        self.left.reverse();
        self.running = self.running.map(|(side, since)| (side.other(), since));
    }

    pub(super) fn add_increment(&mut self, side: Mark) {
        let left = &mut self.left[side as usize];
        *left = left.saturating_add(self.control.increment() as u64 * 1000);
    }
}
