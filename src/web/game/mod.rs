//! What a local and an online game's pages have in common.

pub mod computer;
mod form;
mod hint_messages;
mod messages;
mod swap2_messages;
mod view;

pub use form::{ActionResult, GameForm};
pub use messages::Narrator;
pub use view::GameView;
