//! What one search learns about which moves to try first: history, counter moves and killers.

use super::{
    board::{Board, Side},
    cells::{AREA, Cell},
};
use crate::engine::score::{MAX_PLY, PLY};

/// History stays within this either way.
const HISTORY_LIMIT: i32 = 1024;
/// These are on the scale of the policy.
const HISTORY_WEIGHT: i32 = 16;
const COUNTER_BONUS: i32 = 5;
const KILLER_BONUS: i32 = 5;

/// A move and its rank in one number, so that the best of a list is quick to find.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    pub fn rank(self) -> i32 {
        self.0 >> 16
    }

    pub fn cell(self) -> Cell {
        usize::from(!self.0 as u16)
    }
}

pub struct Ordering {
    /// How well each square has done for each side.
    history: [[i16; AREA]; 2],
    /// For each side, what last refuted each move of the other's.
    counters: [[Option<u16>; AREA]; 2],
    /// What last caused a cut-off at each ply.
    killers: [Option<u16>; MAX_PLY as usize],
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            history: [[0; AREA]; 2],
            counters: [[None; AREA]; 2],
            killers: [None; MAX_PLY as usize],
        }
    }

    #[inline]
    pub fn ranker(&self, board: &Board, ply: i32) -> impl Fn(Cell) -> Ranked {
        let (side, policy) = (board.turn(), board.policy());
        let counter = board.recent(side ^ 1).and_then(|last| self.counters[side][last]);
        let [counter, killer] =
            [counter, self.killers[ply as usize]].map(|cell| cell.map_or(AREA, Cell::from));
        move |cell| {
            let history = i32::from(self.history[side][cell]) * HISTORY_WEIGHT / HISTORY_LIMIT;
            let bonus = i32::from(cell == counter) * COUNTER_BONUS
                + i32::from(cell == killer) * KILLER_BONUS;
            Ranked((policy(cell) + history + bonus) << 16 | i32::from(!(cell as u16)))
        }
    }

    /// `killer_at` is the ply, unless the move was a forced defence.
    pub fn note_cutoff(&mut self, board: &Board, cell: Cell, depth: i32, killer_at: Option<i32>) {
        let side = board.turn();
        self.nudge(side, cell, 4 * weight(depth));
        if let Some(last) = board.recent(side ^ 1) {
            self.counters[side][last] = Some(cell as u16);
        }
        if let Some(ply) = killer_at {
            self.killers[ply as usize] = Some(cell as u16);
        }
    }

    pub fn note_failure(&mut self, side: Side, cell: Cell, depth: i32) {
        self.nudge(side, cell, -weight(depth));
    }

    /// The nearer a score is to its limit, the less it moves towards it.
    fn nudge(&mut self, side: Side, cell: Cell, by: i32) {
        let score = &mut self.history[side][cell];
        *score += (by - i32::from(*score) * by.abs() / HISTORY_LIMIT) as i16;
    }
}

fn weight(depth: i32) -> i32 {
    (depth + PLY).min(15 * PLY)
}
