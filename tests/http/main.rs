//! Black-box tests: each starts the real binary and uses it as a browser without script would.

mod assets;
mod bad_input;
mod boards;
mod client;
mod command_line;
mod computer;
mod cookies;
mod gomocup;
mod new_game;
mod online;
mod playing;
mod proxy;
mod server;
mod undo_and_score;
