//! The eight ways to turn and mirror a small board, none of which changes a position's worth.

use super::bitboard::{Bitboard, Squares};
use crate::rules::Rules;

/// For each way, the image of every low byte and of every high byte of a set of squares.
pub struct Symmetries(Vec<[[Squares; 256]; 2]>);

impl Symmetries {
    pub fn new(rules: Rules) -> Self {
        let size = rules.size();
        let image = |way: usize, set: usize| -> Squares {
            let members = rules.squares().filter(|square| set >> square.index(size) & 1 == 1);
            members.map(|square| 1 << square.transformed(way, size).index(size)).sum()
        };
        let tables =
            |way: usize| [0, 8].map(|shift| std::array::from_fn(|byte| image(way, byte << shift)));
        Self((0..8).map(tables).collect())
    }

    /// The same one of a position's eight forms, whichever it is given.
    pub fn canonical(&self, bits: Bitboard) -> Bitboard {
        let forms = self.0.iter().map(|[low, high]| {
            let image = |set: Squares| low[usize::from(set & 0xff)] | high[usize::from(set >> 8)];
            Bitboard { mine: image(bits.mine), theirs: image(bits.theirs) }
        });
        forms.min_by_key(|form| (form.mine, form.theirs)).unwrap_or(bits)
    }
}
