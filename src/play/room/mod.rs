//! A room: a host shows a code, guests enter, and the host starts rounds of one Swiss tournament after another.

mod absence;
mod action;
mod guest;
mod links;
mod request;
mod rounds;
mod standings;
mod state;
mod swiss;
mod tournaments;

pub use action::{RoomAction, RoomForm, RoomRefusal};
pub use guest::{GameResult, Guest, Label, UnlistedGames};
pub use request::RoomRequest;
pub use standings::Standing;
pub use state::{MAX_GUESTS, Room, Stage, UNUSED_DAYS};
pub use tournaments::{MAX_ROUNDS, MAX_ROUNDS_IN_ALL, MAX_TOURNAMENTS, Summary};
