//! Who plays, what they may do, and the score: on one screen, online, in a room, or from the queue.
//! Nothing here does I/O or reads a clock. The time is an argument, in milliseconds since 1970.

mod action;
mod badge;
mod ending;
mod formats;
mod id;
mod keyword;
pub mod local;
mod matches;
pub mod matchmaking;
mod new_board;
pub mod online;
mod own_result;
mod preset;
pub mod queue;
pub mod room;
mod room_code;
mod score;
mod settings;
mod settings_query;

pub use action::{Action, FormField};
pub use badge::Badge;
pub use ending::{EndReason, Ending};
pub use formats::Row;
pub use id::Id;
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use matches::{EarlyEnd, Match, MoveError};
pub use new_board::NewBoard;
pub use own_result::OwnResult;
pub use preset::Preset;
pub use room_code::{BadCode, Code};
pub use score::Score;
pub use settings::{First, Opponent, Settings};
pub use settings_query::{BadSetting, SettingsQuery};
