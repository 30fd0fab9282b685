//! Play on one screen, against the computer or a friend. It is stored in the visitor's cookie.

mod action;
mod state;

pub use action::{LocalAction, LocalEvent, LocalRefusal};
pub use state::{LocalPlay, SavedGame};
