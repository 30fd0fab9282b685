//! Rooms: opening one, finding one by its code, and its page for the host and the guests.

pub mod class;
mod class_view;
pub mod code_page;
pub mod handlers;
pub mod links;
mod load;
mod messages;
pub mod results;
mod spreadsheets;
mod standings;
mod tiles;
pub mod tournament;
mod view;

pub use load::FoundRoom;
pub use view::stamp_for;
