//! The transposition table.

use super::{
    cells::Cell,
    eval::{Eval, PROVEN},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Found {
    pub score: Eval,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Cell>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    check: u32,
    score: i16,
    depth: i16,
    /// One more than the cell, or 0.
    best: u16,
    bound: Bound,
}

pub struct TranspositionTable(Vec<Entry>);

impl TranspositionTable {
    /// The largest table that fits in `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self(vec![Entry::default(); 1 << (bytes / size_of::<Entry>()).max(1).ilog2()])
    }

    pub fn clear(&mut self) {
        self.0.fill(Entry::default());
    }

    fn slot(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32 | 1)
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<Found> {
        let (slot, check) = self.slot(key);
        let entry = self.0[slot];
        (entry.check == check).then(|| Found {
            score: shift_proof(entry.score.into(), -ply),
            bound: entry.bound,
            depth: entry.depth.into(),
            best: usize::from(entry.best).checked_sub(1),
        })
    }

    pub fn put(&mut self, key: u64, ply: i32, found: Found) {
        let (slot, check) = self.slot(key);
        self.0[slot] = Entry {
            check,
            score: shift_proof(found.score, ply) as i16,
            depth: found.depth as i16,
            best: found.best.map_or(0, |cell| cell as u16 + 1),
            bound: found.bound,
        };
    }
}

/// Proofs are stored by distance from their own position, since it can recur at another ply.
fn shift_proof(score: Eval, plies: i32) -> Eval {
    if score.abs() > PROVEN { score + score.signum() * plies } else { score }
}
