//! Alpha-beta below the root.
//!
//! Pruning only ever costs accuracy in estimates. A loss is reported only when every move has
//! been tried, so a score beyond [`PROVEN`] is a proof.

use std::cmp::Reverse;

use super::{
    board::{Board, Move},
    network::{Network, Node},
};
use crate::engine::{
    budget::NodeCounter,
    score::{Eval, PLY, PROVEN, WIN},
    transposition::{Bound, Found, TranspositionTable},
};

/// A move whose estimate is this far below the window, for each ply of depth, is not searched.
const FUTILITY: Eval = 12;
/// In 1024ths of the depth. Below 1024, so that every move is searched in the end.
const MOST_LATENESS: i32 = 768;

/// A move, with the estimate of what it leads to for its player.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub choice: Move,
    pub estimate: Eval,
}

pub struct Search<'a> {
    pub network: &'a Network,
    pub table: &'a mut TranspositionTable,
    pub counter: NodeCounter,
    /// The moves of every node on the current line.
    pub candidates: Vec<Candidate>,
}

/// The score for the side to move, if it needs no search.
#[inline]
pub fn verdict(board: &Board, ply: i32) -> Option<Eval> {
    if board.winning_boards() != 0 {
        Some(WIN - ply - 1)
    } else {
        (!board.has_hope(0) && !board.has_hope(1)).then_some(0)
    }
}

impl Search<'_> {
    /// Weighs a move of a side that has no win in one. This is what counts as a position searched.
    pub fn weigh(&mut self, parent: &Node, choice: Move) -> Candidate {
        self.counter.tick();
        let node = self.network.child(parent, choice);
        let reply = verdict(&node.board, node.ply).unwrap_or_else(|| self.network.evaluate(&node));
        Candidate { choice, estimate: -reply }
    }

    /// Adds a node's moves to `candidates`, best first.
    pub fn add_candidates(&mut self, node: &Node, except: Option<Move>) {
        let start = self.candidates.len();
        for choice in node.board.moves().filter(|&choice| Some(choice) != except) {
            let candidate = self.weigh(node, choice);
            self.candidates.push(candidate);
        }
        self.candidates[start..].sort_by_key(|candidate| Reverse(candidate.estimate));
    }

    /// The score of a move, for its player.
    pub fn after(
        &mut self,
        parent: &Node,
        candidate: Candidate,
        depth: i32,
        alpha: Eval,
        beta: Eval,
    ) -> Eval {
        let Candidate { choice, estimate } = candidate;
        let is_scout = beta - alpha == 1 && alpha < PROVEN;
        let is_futile = is_scout && estimate + FUTILITY * depth / PLY <= alpha;
        if depth <= 0 || is_futile || estimate.abs() > PROVEN {
            return estimate;
        }
        let node = self.network.child(parent, choice);
        -match verdict(&node.board, node.ply) {
            Some(score) => score,
            None if depth <= PLY => self.last_ply(&node, -alpha),
            None => self.negamax(&node, depth, -beta, -alpha),
        }
    }

    /// The best estimate of a node's moves, or the first that is good enough.
    fn last_ply(&mut self, node: &Node, beta: Eval) -> Eval {
        let mut best = -WIN;
        for choice in node.board.moves() {
            best = best.max(self.weigh(node, choice).estimate);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Principal variation search, of a node that has no [`verdict`].
    fn negamax(&mut self, node: &Node, depth: i32, alpha: Eval, beta: Eval) -> Eval {
        let key = node.board.key();
        let known = self.table.get(key, node.ply);
        if let Some(score) = known.and_then(|known| known.settles(depth, alpha, beta)) {
            return score;
        }
        let start = self.candidates.len();
        let hinted = known.and_then(|known| known.best).filter(|&it| node.board.is_legal(it));
        let first = match hinted {
            Some(choice) => self.weigh(node, choice),
            None => {
                self.add_candidates(node, None);
                self.candidates.remove(start)
            }
        };
        let mut score = self.after(node, first, depth - PLY, alpha, beta);
        let mut best = (score > alpha).then_some(first.choice).or(hinted);
        // The move from an earlier pass is often enough, which saves weighing the others.
        if hinted.is_some() && score < beta {
            self.add_candidates(node, hinted);
        }
        for index in start..self.candidates.len() {
            if score >= beta || self.counter.is_spent() {
                break;
            }
            let (candidate, floor) = (self.candidates[index], alpha.max(score));
            let gap = first.estimate.max(self.candidates[start].estimate) - candidate.estimate;
            let reduction = reduction(depth, index - start + 1, gap);
            let found = self.try_late_move(node, candidate, depth - PLY, reduction, floor, beta);
            if found > floor {
                best = Some(candidate.choice);
            }
            score = score.max(found);
        }
        self.candidates.truncate(start);
        if !self.counter.is_spent() {
            let bound = Bound::of(score, alpha, beta);
            self.table.put(key, node.ply, Found { score, bound, depth, best });
        }
        score
    }

    /// A shallow look through a null window, and a full one only if the move beats `alpha`.
    pub fn try_late_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        depth: i32,
        reduction: i32,
        alpha: Eval,
        beta: Eval,
    ) -> Eval {
        let mut score = self.after(node, candidate, depth - reduction, alpha, alpha + 1);
        if score > alpha && reduction > 0 {
            score = self.after(node, candidate, depth, alpha, alpha + 1);
        }
        if alpha < score && score < beta {
            score = self.after(node, candidate, depth, alpha, beta);
        }
        score
    }
}

/// Late move reduction: how much less deeply a move is first searched, by its place in the order
/// and by how far its estimate is behind the best.
pub fn reduction(depth: i32, place: usize, gap: Eval) -> i32 {
    let lateness = 42 * place as i32 + 7 * gap / 2;
    lateness.min(MOST_LATENESS) * (depth + 4 * PLY) / 1024
}
