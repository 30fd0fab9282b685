//! A match: who plays, what they may do, and the score.

mod action;
mod id;
mod local;
mod matches;
mod record;
mod score;
mod seats;
mod settings;

pub use action::{Action, Actor, Event, Refusal};
pub use id::Id;
pub use local::{LocalPlay, Setup};
pub use matches::{COMPUTER, Match};
pub use record::Record;
pub use score::Score;
pub use seats::Seats;
pub use settings::{BadSetting, First, Keyword, Opponent, Settings, SettingsQuery};
