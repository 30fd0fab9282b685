//! The lesson on minimax.

pub mod handlers;
mod links;
mod messages;
mod tree;
mod view;
