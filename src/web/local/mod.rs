//! The front page: a game on this screen, kept in the cookie.

mod controls;
pub mod handlers;
mod load;
mod messages;
mod view;
