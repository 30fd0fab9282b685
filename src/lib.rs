//! The inside of the `tictactoe` binary.
//!
//! The product is the site and its command line. These modules are exported for the binary, the
//! tests and the benchmarks. They may change in any release.

mod backup;
mod cache;
mod clock;
mod coach;
pub mod config;
mod data_folder;
pub mod engine;
mod failures;
#[cfg(test)]
mod fuzz;
mod key;
mod metrics;
mod mutex;
mod play;
mod puzzle;
mod records;
pub mod rules;
mod store;
mod web;

pub use backup::back_up;
#[cfg(feature = "make-puzzles")]
pub use puzzle::maker::make_puzzles;
pub use web::serve;
