//! A file for each kind of page. A handler's signature lists what it needs.

pub mod boards;
mod computer;
pub mod events;
pub mod files;
pub mod game;
pub mod help;
pub mod lesson;
pub mod lobby;
pub mod puzzle;
pub mod review;
pub mod seat;
pub mod series;
mod waiting;
