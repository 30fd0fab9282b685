use super::keyword::keywords;
use crate::rules::{Level, Mark, Rules};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub opponent: Opponent,
    pub level: Level,
    pub first: First,
    pub rules: Rules,
}

impl Settings {
    /// The same settings, with no doubt about who starts.
    pub fn starting_with(self, starter: Mark) -> Self {
        Self { first: if starter == Mark::X { First::X } else { First::O }, ..self }
    }
}
