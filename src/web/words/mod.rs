//! From data to sentences. The sentences themselves are in `templates/locales`.

mod advice;
mod messages;
mod narrator;
mod problems;
mod puzzles;
mod questions;
mod rooms;
mod status;
mod variable;
mod variant;

pub use messages::{Text, Words, msg, paragraph};
pub use narrator::Narrator;
pub use status::{News, Status};
pub use variable::Who;
