//! A room: a host shows a code, guests enter, and the host starts rounds of a Swiss tournament.

mod absence;
mod action;
mod guest;
mod rounds;
mod standings;
mod state;
mod swiss;

pub use action::{RoomAction, RoomForm, RoomRefusal, RoomRequest};
pub use guest::{GameResult, Guest, UnlistedGames};
pub use standings::Standing;
pub use state::{MAX_GUESTS, MAX_ROUNDS, Room, Stage};
