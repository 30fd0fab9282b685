//! Black-box tests: each starts the real binary and uses it as a browser without script would.

mod assets;
#[cfg(unix)]
mod backups;
mod bad_input;
mod boards;
#[path = "../engine/brute_force.rs"]
mod brute_force;
mod claims;
mod client;
mod command_line;
mod computer;
mod cookies;
mod daily;
mod deadline;
mod device;
mod endings;
mod exhaustive;
#[cfg(unix)]
mod faults;
mod findable;
mod formats;
mod full_cookie;
mod gomocup;
mod hints;
mod languages;
mod lesson;
mod links;
mod model;
mod monitoring;
mod new_game;
mod online;
mod pasted;
mod pasted_links;
mod playing;
#[cfg(unix)]
mod privacy;
mod proxy;
mod puzzles;
mod questions;
mod renju;
mod results;
mod review;
mod saved_games;
mod server;
#[cfg(unix)]
mod set_up;
mod sides;
mod slips;
mod spoken;
mod stars;
mod stones;
mod swap2;
mod undo_and_score;
mod vanishing;
mod variants;
mod verdicts;
