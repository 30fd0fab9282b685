use serde::{Deserialize, Serialize};

use super::keyword::keywords;
use crate::rules::{Difficulty, Game, Mark, Opening, Rules};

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
    /// The visitor's mark against the computer, until Swap2 changes it. In Swap2 for two, the first player's.
    pub side: Mark,
    pub rules: Rules,
    #[serde(default)]
    pub opening: Opening,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            opponent: Opponent::default(),
            level: Difficulty::default(),
            first: First::default(),
            side: Mark::X,
            rules: Rules::default(),
            opening: Opening::default(),
        }
    }
}

impl Settings {
    /// The mark that the computer begins with, if it plays.
    pub fn computer(self) -> Option<Mark> {
        (self.opponent == Opponent::Computer).then(|| self.side.other())
    }

    /// The mark that the visitor or the first player begins with, where the score follows a person and not a mark.
    pub fn first_player(self) -> Mark {
        if self.opponent == Opponent::Computer || self.opening == Opening::Swap2 {
            self.side
        } else {
            Mark::X
        }
    }

    /// Whether X starts, whatever `first` says. Renju and Swap2 both rest on Black's having the first move.
    pub fn must_black_start(self) -> bool {
        self.opening == Opening::Swap2 || self.rules.spec().line_rule.restricted().is_some()
    }

    pub fn new_game(self, starter: Mark) -> Game {
        match self.opening {
            Opening::Swap2 => Game::swap2(self.rules),
            Opening::Free if self.must_black_start() => Game::new(self.rules, Mark::X),
            Opening::Free => Game::new(self.rules, starter),
        }
    }

    /// The same settings, with no doubt about who starts.
    pub fn starting_with(self, starter: Mark) -> Self {
        Self { first: if starter == Mark::X { First::X } else { First::O }, ..self }
    }
}
