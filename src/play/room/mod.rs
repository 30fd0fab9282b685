//! Pairs people who have no link to send each other. A room has a host, who starts its rounds. The
//! public queue is a room without one, which pairs any two who are there.

mod badge;
mod code;
mod gathering;
mod guests;
mod pairs;
mod rounds;

pub use badge::Badge;
pub use code::Code;
pub use gathering::{Gathering, Place, RoomAction, RoomRefusal};
pub use guests::{Guest, Host, MOST_GUESTS, Room, Stage};
