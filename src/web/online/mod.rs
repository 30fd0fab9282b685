//! A match between two browsers.

mod controls;
pub mod handlers;
pub mod list_item;
mod load;
mod messages;
pub mod seat_link;
pub mod series;
mod view;
