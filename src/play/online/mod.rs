//! A match between two browsers. It is stored in the database.

mod action;
mod apply;
mod colours;
mod game_clock;
mod offer;
mod paired;
mod pairing;
mod permissions;
mod reactions;
mod room_game;
mod seats;
mod stale_forms;
mod state;
mod strangers;
mod time;

pub use action::{OnlineAction, OnlineEvent, OnlineRefusal, Visit};
pub use game_clock::{GameClock, LOW_TIME_MS, TimeControl};
pub use offer::{Offer, Offers, Proposal};
pub use pairing::{FIRST_MOVE_MS, Pairing, TimerState, TurnTimer};
pub use reactions::{Reaction, Reactions, SentReaction};
pub(super) use room_game::first_tournament;
pub use room_game::{Attendance, Placing, RoomGame, RoomNotice};
pub use seats::Seats;
pub use state::{Awaited, OnlineMatch};
