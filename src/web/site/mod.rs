//! The pages that belong to no game: Games, Help, the language picker and static files.

pub mod files;
pub mod games;
pub mod help;
pub mod language;
pub mod monitoring;
