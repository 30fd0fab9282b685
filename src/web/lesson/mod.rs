//! The lesson on minimax.

pub mod handlers;
mod view;
