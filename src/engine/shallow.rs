//! Levels 3 and 4 of the classic game: players who read a few moves ahead, and sometimes forget to.

use fastrand::Rng;

use super::{
    budget::Budget,
    heuristic,
    lines::{self, Board},
    transposition::TranspositionTable,
};
use crate::rules::{Position, Square};

pub struct Strength {
    /// Counted, not timed, so that they play alike on any machine.
    positions: u64,
    /// The chance of playing without a search, as Medium does. That still takes a win and blocks one.
    skips_search: f64,
}

pub const TRICKY: Strength = Strength { positions: 100, skips_search: 0.35 };
pub const TOUGH: Strength = Strength { positions: 1_000, skips_search: 0.15 };

impl Strength {
    pub fn budget(&self) -> Budget {
        Budget::Nodes(self.positions)
    }
}

const TABLE_BYTES: usize = 1 << 16;

pub fn choose(position: &Position, strength: &Strength, rng: &mut Rng) -> Option<Square> {
    if rng.f64() < strength.skips_search {
        return heuristic::choose(position, &heuristic::MEDIUM, rng);
    }
    // A table of its own, or it would know what Hard found in somebody else's game.
    let (mut table, budget) = (TranspositionTable::new(TABLE_BYTES), strength.budget());
    lines::best_move(&mut Board::of(position), &mut table, budget, rng)
        .map(|choice| lines::square(choice.cell))
}
