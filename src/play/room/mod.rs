//! A room: a host shows a code, guests enter, and the host starts rounds of a Swiss tournament.

mod action;
mod rounds;
mod state;
mod swiss;

pub use action::{RoomAction, RoomForm, RoomRefusal};
pub use state::{Guest, MAX_GUESTS, Room, Stage};
