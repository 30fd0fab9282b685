//! A match between two browsers.

mod company;
mod controls;
pub mod handlers;
pub mod list_item;
mod load;
mod messages;
mod offers;
pub mod seat_link;
pub mod series;
mod view;

pub use load::attendees;
