//! A file for each kind of page. A handler's signature lists what it needs.

pub mod boards;
mod choice;
mod computer;
pub mod events;
pub mod files;
pub mod game;
pub mod help;
pub mod language;
pub mod lesson;
pub mod lobby;
pub mod puzzle;
pub mod queue;
pub mod review;
pub mod room;
pub mod room_events;
pub mod seat;
pub mod series;
mod waiting;
