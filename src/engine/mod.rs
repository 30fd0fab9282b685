//! The computer's choice of move.

mod casual;
mod solver;
mod tiny;
mod traps;

use fastrand::Rng;

use crate::rules::{Level, Position, Square};

/// The computer's move, or `None` when the game is over. The same seed gives the same move.
pub fn choose(position: &Position, level: Level, seed: u64) -> Option<Square> {
    let rng = &mut Rng::with_seed(seed);
    match level {
        Level::Easy => casual::choose(position, &casual::EASY, rng),
        Level::Medium => casual::choose(position, &casual::MEDIUM, rng),
        Level::Hard => tiny::choose(position, rng),
    }
}

/// Solves 3×3 now, so that no request has to.
pub fn warm_up() {
    tiny::table();
}
