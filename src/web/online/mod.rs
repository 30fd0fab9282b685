//! A match between two browsers, and the Online page that starts and lists them.

mod controls;
pub mod events;
pub mod handlers;
mod list_item;
mod load;
pub mod lobby;
mod lobby_view;
mod messages;
pub mod seat_link;
pub mod series;
mod view;
