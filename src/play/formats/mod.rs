//! How play is stored. docs/architecture.md gives each format.
//!
//! - `json`: database rows, written with serde by field name.
//! - `compact`: the cookie and forms, written as fields joined by dots. `fields` and `packed_moves` serve it.
//! - `released`: the readers of every released dotted format. They are frozen.

mod compact;
mod fields;
mod json;
mod packed_moves;
mod released;

pub use json::Row;
