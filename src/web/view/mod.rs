//! What templates are given: squares, words and allowed actions, with the rules already applied.

mod board;
mod game;
mod games;
mod invitation;
mod settings;
mod status;

pub use game::GameView;
pub use games::GamesPage;
