//! The inside of the `tictactoe` binary.
//!
//! The product is the site and its command line. These modules are exported for the binary, the
//! tests and the benchmarks. They may change in any release.

mod cache;
mod clock;
mod coach;
pub mod config;
pub mod engine;
#[cfg(test)]
mod fuzz;
mod key;
mod metrics;
mod play;
mod puzzle;
mod records;
pub mod rules;
mod store;
mod web;

#[cfg(feature = "make-puzzles")]
pub use puzzle::maker::make_puzzles;
pub use web::serve;
