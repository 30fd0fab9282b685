//! How play is stored. docs/reference.md gives each format.
//!
//! - `json`: database rows, written with serde by field name.
//! - `compact`: the cookie and forms, written as fields joined by dots. `fields` and `packed_moves` serve it.
//! - `released`, `released_cookies`: the readers of earlier dotted rows and cookies. They are frozen.
//! - `released_matches`: what a match of formats 1 to 3 kept in place of offers.
//! - `room_totals`: what rooms of formats 2 and 3 kept in place of a list of results.

mod compact;
mod fields;
mod json;
mod packed_moves;
mod released;
mod released_cookies;
mod released_matches;
mod room_totals;

pub use json::Row;
