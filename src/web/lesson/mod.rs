//! The lesson on minimax.

pub mod handlers;
mod links;
mod messages;
mod program;
mod tree;
mod view;
