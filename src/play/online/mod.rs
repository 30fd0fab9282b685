//! A match between two browsers. It is stored in the database.

mod action;
mod apply;
mod paired;
mod pairing;
mod permissions;
mod seats;
mod stale_forms;
mod state;

pub use action::{OnlineAction, OnlineEvent, OnlineRefusal, Visit};
pub use pairing::{Pairing, RoomGame, RoomNotice, TimerState, TurnTimer};
pub use seats::Seats;
pub use state::{Awaited, OnlineMatch};
