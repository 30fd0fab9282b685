//! The exact search of an ending. It plays every line out, and uses the network only to order moves.

use super::{
    board::Move,
    network::Node,
    search::{Search, verdict},
};
use crate::engine::{
    score::{Eval, PROVEN, WIN},
    transposition::{Bound, Found},
};

/// The depth of a table entry that no deeper search could change.
const EXHAUSTIVE: i32 = i16::MAX as i32;

/// What the side to move tries to show. A score meets it if it is at least this.
pub type Goal = Eval;

pub const TO_WIN: Goal = 1;
pub const TO_DRAW: Goal = 0;

impl Search<'_> {
    /// A bound on a move's true score that tells whether it meets the goal, or None if the budget ran out.
    pub fn solve_move(&mut self, parent: &Node, choice: Move, goal: Goal) -> Option<Eval> {
        let node = self.network.child(parent, choice);
        let score = match verdict(&node.board, node.ply) {
            Some(score) => score,
            None => self.solve(&node, 1 - goal)?,
        };
        Some(-score)
    }

    fn solve(&mut self, node: &Node, goal: Goal) -> Option<Eval> {
        let (board, key) = (&node.board, node.board.key());
        let must_win = if goal == TO_WIN { board.turn() } else { board.turn() ^ 1 };
        if !board.has_hope(must_win) {
            return Some(0);
        }
        let known = self.table.get(key, node.ply);
        if let Some(score) = known.and_then(|known| known.settles(EXHAUSTIVE, goal - 1, goal)) {
            return Some(score);
        }
        let start = self.candidates.len();
        self.add_candidates(node, None);
        if let Some(hinted) = known.and_then(|known| known.best)
            && let Some(place) = self.candidates[start..].iter().position(|it| it.choice == hinted)
        {
            self.candidates[start..][..=place].rotate_right(1);
        }
        let found = self.solve_candidates(node, start, goal);
        self.candidates.truncate(start);
        let (score, best) = found?;
        let bound = Bound::of(score, goal - 1, goal);
        self.table.put(key, node.ply, Found { score, bound, depth: EXHAUSTIVE, best });
        Some(score)
    }

    /// The best score among the candidates from `start` on, with the move if it meets the goal.
    fn solve_candidates(
        &mut self,
        node: &Node,
        start: usize,
        goal: Goal,
    ) -> Option<(Eval, Option<Move>)> {
        let mut best = -WIN;
        for index in start..self.candidates.len() {
            let candidate = self.candidates[index];
            let score = match candidate.estimate {
                _ if self.counter.is_spent() => return None,
                lost if lost < -PROVEN => lost,
                _ => self.solve_move(node, candidate.choice, goal)?,
            };
            if score >= goal {
                return Some((score, Some(candidate.choice)));
            }
            best = best.max(score);
        }
        Some((best, None))
    }
}
