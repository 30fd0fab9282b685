//! The review of a game, which lives in its URL, and the form that takes one from elsewhere.

mod chart;
pub mod handlers;
pub mod links;
mod messages;
mod players;
pub mod query;
#[cfg(test)]
mod tests;
mod view;
