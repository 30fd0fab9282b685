//! A page of rules for each game.

mod content;
mod page;

pub use page::show;
