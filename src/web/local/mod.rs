//! The front page: a game on this screen, kept in the cookie.

pub mod cards;
mod controls;
pub mod handlers;
mod load;
mod messages;
mod offers;
mod view;
