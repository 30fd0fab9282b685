use super::Settings;
use crate::rules::{Game, Mark};

/// A board that is shown but is not yet anybody's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewBoard {
    pub settings: Settings,
    pub game: Game,
    /// Whether it is taken up from a review, and so left out of the score.
    pub is_practice: bool,
}

impl NewBoard {
    pub fn empty(settings: Settings, starter: Mark) -> Self {
        Self { settings, game: settings.new_game(starter), is_practice: false }
    }
}
