//! Play on one screen, against the computer or a friend. It is stored in the visitor's cookie.

mod action;
mod saved;
mod scorecards;
mod stars;
mod state;

pub use action::{LocalAction, LocalEvent, LocalRefusal};
pub use saved::{SavedGame, SavedGames};
pub(super) use scorecards::{Scorecard, Scorecards};
pub use stars::{Star, Stars};
pub use state::{LocalPlay, Practice};
