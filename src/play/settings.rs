use serde::{Deserialize, Serialize};

use super::keyword::keywords;
use crate::rules::{Difficulty, Mark, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Computer,
    Human,
}

/// How the side that starts is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum First {
    #[default]
    X,
    O,
    Alternate,
    Winner,
}

keywords!(Opponent { Computer => "computer", Human => "human" });
keywords!(First { X => "x", O => "o", Alternate => "alternate", Winner => "winner" });

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub opponent: Opponent,
    pub level: Difficulty,
    pub first: First,
    /// The visitor's mark against the computer.
    pub side: Mark,
    pub rules: Rules,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            opponent: Opponent::default(),
            level: Difficulty::default(),
            first: First::default(),
            side: Mark::X,
            rules: Rules::default(),
        }
    }
}

impl Settings {
    /// The mark that the computer plays, if it plays.
    pub fn computer(self) -> Option<Mark> {
        (self.opponent == Opponent::Computer).then(|| self.side.other())
    }

    /// The same settings, with no doubt about who starts.
    pub fn starting_with(self, starter: Mark) -> Self {
        Self { first: if starter == Mark::X { First::X } else { First::O }, ..self }
    }
}
