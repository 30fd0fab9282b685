//! The one banner by which a room or the queue calls a visitor, on whatever page they are.

mod handlers;
mod load;

pub use handlers::{attach, poll};
