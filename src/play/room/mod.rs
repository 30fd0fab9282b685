//! Pairs people who have no link to send each other. A room has a host, who starts its rounds. The
//! public queue is a room without one, which pairs any two who are there.

mod gathering;
mod guests;
mod pairs;
mod queue;
mod rounds;

pub use gathering::{Gathering, RoomAction, RoomRefusal};
pub use guests::{Guest, Host, MOST_GUESTS, Room, Stage};
pub use queue::Place;
