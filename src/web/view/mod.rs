//! What templates are given: squares, words and allowed actions, with the rules already applied.

mod board;
mod game;
mod status;

pub use game::GameView;
