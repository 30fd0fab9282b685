//! Waiting for a stranger.

pub mod handlers;
mod messages;
pub mod ticket;
mod view;
