//! The Online page: the visitor's online games, and the three ways to start another.

pub mod handlers;
mod view;

pub use view::stamp_of;
