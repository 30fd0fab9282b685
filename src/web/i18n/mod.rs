//! The languages, and the glue to Fluent. The sentences themselves are in `templates/locales`, and
//! each feature's `messages.rs` chooses among them.

mod variable;
mod words;

pub use variable::{LevelName, Standing, Who};
pub use words::{Text, Words, msg, paragraph};
