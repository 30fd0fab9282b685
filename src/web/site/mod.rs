//! The pages that belong to no game: Games, Use another device, Help, the language picker, static files, and what crawlers
//! and home screens ask for.

pub mod crawlers;
pub mod device;
pub mod files;
pub mod games;
pub mod help;
pub mod language;
pub mod manifest;
pub mod monitoring;
