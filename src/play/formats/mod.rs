//! How play is stored. docs/architecture.md gives each format.
//!
//! - `json`: database rows, written with serde by field name.
//! - `compact`: the cookie and forms, written as fields joined by dots.
//! - `released`: the readers of every released dotted format. They are frozen.

mod compact;
mod json;
mod released;

pub use json::Row;
