//! A match: who plays, what they may do, and the score. Also the rooms that pair people.

mod action;
mod ending;
mod id;
mod keyword;
mod local;
mod matches;
mod online;
mod paired;
mod pairing;
mod permissions;
mod preset;
mod query;
mod record;
mod room;
mod score;
mod seats;
mod settings;
mod setup;
mod venue;

pub use action::{Action, Actor, Event, Refusal, Visit};
pub use ending::Ending;
pub use id::Id;
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use local::LocalPlay;
pub use matches::Match;
pub use pairing::{Clock, Pairing, RoomNews, Silence, Table};
pub use preset::Preset;
pub use query::{BadSetting, SettingsQuery};
pub use record::Record;
pub use room::{
    Badge, Code, Gathering, Guest, Host, MOST_GUESTS, Place, Room, RoomAction, RoomRefusal, Stage,
};
pub use score::Score;
pub use seats::{EarlyEnd, Seats};
pub use settings::{First, Opponent, Settings};
pub use setup::Setup;
pub use venue::Venue;
