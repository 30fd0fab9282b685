//! The transposition table of the alpha-beta searches.

use super::score::{Eval, PROVEN};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

impl Bound {
    /// What a score says, given the window that it was searched with.
    pub fn of(score: Eval, alpha: Eval, beta: Eval) -> Self {
        match score {
            score if score >= beta => Self::Lower,
            score if score > alpha => Self::Exact,
            _ => Self::Upper,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Found {
    pub score: Eval,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<usize>,
}

impl Found {
    /// Whether it shows who wins, whatever its depth.
    pub fn is_proof(self) -> bool {
        (self.bound != Bound::Upper && self.score > PROVEN)
            || (self.bound != Bound::Lower && self.score < -PROVEN)
    }

    pub fn is_outside(self, alpha: Eval, beta: Eval) -> bool {
        (self.bound != Bound::Upper && self.score >= beta)
            || (self.bound != Bound::Lower && self.score <= alpha)
    }

    /// Its score, if that answers what a node asks. The principal variation trusts only proofs.
    pub fn settles(self, depth: i32, alpha: Eval, beta: Eval) -> Option<Eval> {
        let is_enough = beta - alpha == 1 && self.depth >= depth && self.is_outside(alpha, beta);
        (self.is_proof() || is_enough).then_some(self.score)
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    check: u32,
    score: i16,
    depth: i16,
    /// One more than the move, or 0.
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
            best: found.best.map_or(0, |best| best as u16 + 1),
            bound: found.bound,
        };
    }
}

/// Proofs are stored by distance from their own position, since it can recur at another ply.
fn shift_proof(score: Eval, plies: i32) -> Eval {
    if score.abs() > PROVEN { score + score.signum() * plies } else { score }
}

/// Spreads a small number over 64 bits, in place of a table of random keys.
pub fn scramble(number: u64) -> u64 {
    let mixed = u128::from(number.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ 0x5851_f42d_4c95_7f2d);
    let square = mixed * (mixed ^ 0xd6e8_feb8_6659_fd93);
    (square >> 64) as u64 ^ square as u64
}
