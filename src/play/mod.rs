//! A match: who plays, what they may do, and the score.

mod local;
mod matches;
mod record;
mod score;
mod settings;

pub use local::{LocalPlay, Setup};
pub use matches::{Action, COMPUTER, Event, Match, Refusal};
pub use record::Record;
pub use score::Score;
pub use settings::{BadSetting, First, Keyword, Opponent, Settings, SettingsQuery};
