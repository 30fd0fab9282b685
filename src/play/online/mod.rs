//! A match between two browsers. It is stored in the database.

mod action;
mod apply;
mod paired;
mod pairing;
mod permissions;
mod room_game;
mod seats;
mod stale_forms;
mod state;
mod strangers;

pub use action::{OnlineAction, OnlineEvent, OnlineRefusal, Visit};
pub use pairing::{FIRST_MOVE_MS, Pairing, TimerState, TurnTimer};
pub use room_game::{Attendance, RoomGame, RoomNotice};
pub use seats::Seats;
pub use state::{Awaited, OnlineMatch};
