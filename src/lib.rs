//! The inside of the `tictactoe` binary.
//!
//! The product is the site and its command line. These modules are exported for the binary, the
//! tests and the benchmarks.

mod coach;
pub mod config;
pub mod engine;
#[cfg(test)]
mod fuzz;
mod import;
mod key;
mod play;
pub mod rules;
mod store;
mod web;

pub use web::serve;
