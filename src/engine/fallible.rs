//! Levels 3 and 4 of the classic game: players who read a few moves ahead, and sometimes forget to.

use fastrand::Rng;

use super::{
    budget::Budget,
    casual,
    lines::{self, Board, TranspositionTable},
};
use crate::rules::{Position, Square};

pub struct Habits {
    /// Counted, not timed, so that they play alike on any machine.
    positions: u64,
    /// The chance of playing by eye, as Medium does. That still takes a win and blocks one.
    haste: f64,
}

pub const TRICKY: Habits = Habits { positions: 100, haste: 0.35 };
pub const TOUGH: Habits = Habits { positions: 1_000, haste: 0.15 };

const TABLE_BYTES: usize = 1 << 16;

pub fn choose(position: &Position, habits: &Habits, rng: &mut Rng) -> Option<Square> {
    if rng.f64() < habits.haste {
        return casual::choose(position, &casual::MEDIUM, rng);
    }
    // A table of its own, or it would know what Hard found in somebody else's game.
    let (mut table, budget) =
        (TranspositionTable::new(TABLE_BYTES), Budget::Nodes(habits.positions));
    lines::best_move(&mut Board::of(position), &mut table, budget, rng)
        .map(|choice| lines::square(choice.cell))
}
