//! Keeps a page up to date, and calls its visitor to whatever awaits them elsewhere.

mod calls;
mod handlers;
mod listener;
mod page;

pub use handlers::{attach_banner, connect};
