//! The search for a win by continuous fours.

use super::{
    cells::{Cell, Cells},
    forced::{block, verdict},
    shape::Threat,
    state::Search,
};
use crate::engine::{
    score::{Eval, WIN},
    transposition::{Bound, Found},
};

/// How much of the tree of fours to try.
#[derive(Clone, Copy, PartialEq)]
pub enum Fours {
    /// Every four, remembering failures: complete, for the root.
    All,
    /// Only fours that make something else too or cannot be blocked, each in line with the last: quick, for leaves.
    Promising(Option<Cell>),
}

/// Keeps failed searches of fours apart from the main search's entries.
const FOURS_KEY: u64 = 0x6a09_e667_f3bc_c908;

impl Search<'_> {
    /// A win by at most `left` fours, each of which leaves one reply: its first move and score.
    /// The position must have no [`verdict`].
    pub fn win_by_fours(&mut self, ply: i32, left: i32, fours: Fours) -> Option<(Cell, Eval)> {
        let me = self.board.turn();
        let mut moves = self.board.forcing(me);
        if left == 0 || moves.is_empty() {
            return None;
        }
        let key = self.board.key() ^ FOURS_KEY;
        let must_block = block(self.board);
        match (must_block, fours) {
            (Some(cell), _) => moves = moves & Cells::from_iter([cell]),
            (None, Fours::Promising(Some(last))) => moves = moves & Cells::in_line_with(last),
            (None, Fours::All)
                if self.table.get(key, 0).is_some_and(|found| found.depth >= left) =>
            {
                return None;
            }
            _ => {}
        }
        let kinds = [Threat::FourThree, Threat::FourPlus, Threat::Four];
        let tries_all = fours == Fours::All || must_block.is_some();
        let tried = if tries_all || self.board.is_restricted(me ^ 1) { 3 } else { 2 };
        for &kind in &kinds[..tried] {
            for cell in moves.iter() {
                if self.board.threat(cell, me) != kind
                    || (kind == Threat::Four && !tries_all && !self.aims_at_forbidden_point(cell))
                    || self.board.is_forbidden(cell, me)
                {
                    continue;
                }
                if let Some(score) = self.follow_four(cell, ply, left, fours) {
                    return Some((cell, score));
                }
            }
        }
        if fours == Fours::All && !self.counter.is_spent() {
            self.table.put(
                key,
                0,
                Found { score: 0, bound: Bound::Upper, depth: left, best: None },
            );
        }
        None
    }

    fn aims_at_forbidden_point(&self, four: Cell) -> bool {
        let me = self.board.turn();
        self.board.completions(four, me).iter().any(|reply| self.board.is_forbidden(reply, me ^ 1))
    }

    fn follow_four(&mut self, cell: Cell, ply: i32, left: i32, fours: Fours) -> Option<Eval> {
        if self.counter.tick() {
            return None;
        }
        self.board.play(cell);
        let score = block(self.board).and_then(|reply| {
            if self.board.is_forbidden(reply, self.board.turn()) {
                return Some(WIN - ply - 3);
            }
            self.board.play(reply);
            let next = if fours == Fours::All { fours } else { Fours::Promising(Some(cell)) };
            let score = match verdict(self.board, ply + 2) {
                Some(score) => (score > 0).then_some(score),
                None => self.win_by_fours(ply + 2, left - 1, next).map(|(_, score)| score),
            };
            self.board.undo();
            score
        });
        self.board.undo();
        score
    }
}
