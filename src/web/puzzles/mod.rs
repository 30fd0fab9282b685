//! A puzzle, and the list of them.

mod attempt;
mod ending;
pub mod handlers;
mod links;
mod list_view;
mod messages;
mod view;
mod week;
