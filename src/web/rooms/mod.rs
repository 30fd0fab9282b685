//! Rooms: opening one, finding one by its code, and its page for the host and the guests.

pub mod code_page;
pub mod handlers;
mod load;
mod messages;
pub mod results;
mod standings;
mod tiles;
mod view;

pub use load::FoundRoom;
pub use view::stamp_for;
