//! Monte Carlo tree search, for the variants whose positions are hard to estimate: it judges a
//! move by playing many quick games from it. docs/engine.md explains the method.

mod game;
mod misere;
mod tree;
mod ultimate;

pub use game::MctsGame;
pub use misere::Misere;
pub use tree::rank;
