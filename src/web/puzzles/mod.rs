//! A puzzle, and the list of them.

mod attempt;
pub mod handlers;
mod links;
mod list_view;
mod messages;
mod view;
