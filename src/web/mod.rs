//! The site. Only this module knows actix-web and askama.
//!
//! Each feature has a folder here, in `templates` and, if it needs one, in `static`.
//! docs/architecture.md says which may import which.

// Start-up, and what every request goes through.
mod middleware;
mod routes;
mod server;

// The features.
mod game;
mod lesson;
mod live;
mod lobby;
mod local;
mod online;
mod preview;
mod puzzles;
mod queue;
mod review;
mod rooms;
mod rulebook;
mod site;

// What the features share.
mod assets;
mod http;
mod i18n;
mod ui;
mod urls;

pub use server::serve;
