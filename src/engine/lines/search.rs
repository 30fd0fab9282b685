//! Alpha-beta below the root.
//!
//! Pruning only ever costs accuracy in estimates. A loss is reported only when every move has
//! been tried or ruled out, so a score beyond [`PROVEN`] is a proof.

use super::{
    cells::{Cell, Cells},
    forced,
    fours::Fours,
    ordering::Ranked,
    shape::Threat,
    state::Search,
};
use crate::engine::{
    score::{Eval, MAX_PLY, PLY, PROVEN, WIN},
    transposition::{Bound, Found},
};

const ESTIMATE_LIMIT: Eval = 10_000;

// Each margin is a fixed part, and more for each ply of depth. They were tuned by SPSA in self-play.

/// A node whose estimate is this far above or below the window is not searched.
const REVERSE_FUTILITY: (Eval, Eval) = (16, 12);
const RAZORING: (Eval, Eval) = (88, 184);
/// Late move pruning: the most moves tried at a node, in eighths.
const LATE_MOVES: (i32, i32) = (22, 15);
/// Policy pruning: the furthest that a move's rank may trail the top, and the same for a defence.
const POLICY_PRUNING: (i32, i32) = (13, 5);
const DEFENCE_PRUNING: (i32, i32) = (0, 5);
/// Internal iterative reduction, of a node that the table has nothing on.
const UNKNOWN_NODE: i32 = 6;
/// The depth that a four costs. It leaves one reply, so less than a ply.
const FOUR_COST: i32 = 5;
/// The most fours in a row that are followed below the root.
const FOURS: i32 = 8;

fn at_depth((fixed, per_ply): (i32, i32), depth: i32) -> i32 {
    fixed + per_ply * depth / PLY
}

/// The state of one node's loop over its moves.
struct Node {
    depth: i32,
    ply: i32,
    alpha: Eval,
    beta: Eval,
    /// Whether the opponent threatens to win, so that only defences are tried.
    defending: bool,
    tried: i32,
    score: Eval,
    best: Option<Cell>,
}

impl Search<'_> {
    pub fn negamax(&mut self, depth: i32, ply: i32, alpha: Eval, beta: Eval) -> Eval {
        if self.counter.tick() {
            return 0;
        }
        if let Some(score) = forced::verdict(self.board, ply) {
            return score;
        }
        // A forced block is no choice, so it costs no depth.
        if let Some(cell) = forced::block(self.board) {
            return self.after(cell, depth, ply, alpha, beta);
        }
        let estimate = self.board.evaluate().clamp(-ESTIMATE_LIMIT, ESTIMATE_LIMIT);
        if depth <= 0 || ply >= MAX_PLY {
            return self.leaf(ply, estimate, beta);
        }

        let key = self.board.key();
        let known = self.table.get(key, ply);
        let is_scout = beta - alpha == 1;
        if let Some(score) = known.and_then(|known| known.settles(depth, alpha, beta)) {
            return score;
        }
        let defences = forced::defences(self.board);
        // Far enough from the window, a shallow search would not bring the score back into it.
        if is_scout && beta.abs() < PROVEN {
            let estimate = known.map_or(estimate, |known| corrected(estimate, known));
            if defences.is_none() && estimate - at_depth(REVERSE_FUTILITY, depth) >= beta {
                return estimate;
            }
            if estimate + at_depth(RAZORING, depth) <= alpha {
                return self.leaf(ply, estimate, beta);
            }
        }
        if known.is_none()
            && let Some((cell, score)) = self.win_by_fours(ply, FOURS, Fours::Promising(None))
        {
            self.table.put(key, ply, Found { score, bound: Bound::Lower, depth, best: Some(cell) });
            return score;
        }

        let mut node = Node {
            // Without a move from an earlier pass, this node has not mattered so far.
            depth: if known.is_none() && depth >= 4 * PLY { depth - UNKNOWN_NODE } else { depth },
            ply,
            alpha,
            beta,
            defending: defences.is_some(),
            tried: 0,
            score: ply + 4 - WIN,
            best: None,
        };
        let mut moves = defences.unwrap_or_else(|| self.board.near());
        let hinted = known.and_then(|known| known.best).filter(|&cell| moves.contains(cell));
        let far = self.board.empty() - moves;
        if let Some(cell) = hinted.filter(|&cell| !self.is_forbidden(cell)) {
            moves.flip(cell);
            self.try_move(&mut node, cell, 0);
        }
        self.try_moves(&mut node, moves);
        if node.score < -PROVEN && !node.defending {
            self.try_moves(&mut node, far);
        }

        if !self.counter.is_spent() {
            let bound = Bound::of(node.score, alpha, beta);
            self.table.put(
                key,
                ply,
                Found { score: node.score, bound, depth, best: node.best.or(hinted) },
            );
        }
        node.score
    }

    /// The score of playing `cell`, for the side that plays it.
    pub fn after(&mut self, cell: Cell, depth: i32, ply: i32, alpha: Eval, beta: Eval) -> Eval {
        self.board.play(cell);
        let score = -self.negamax(depth, ply + 1, -beta, -alpha);
        self.board.undo();
        score
    }

    fn leaf(&mut self, ply: i32, estimate: Eval, beta: Eval) -> Eval {
        if estimate >= beta {
            return estimate;
        }
        self.win_by_fours(ply, FOURS, Fours::Promising(None)).map_or(estimate, |(_, score)| score)
    }

    /// Tries moves from the most promising down, until the rest are not worth it.
    fn try_moves(&mut self, node: &mut Node, moves: Cells) {
        if node.score >= node.beta {
            return;
        }
        let start = self.moves.len();
        self.moves.extend(moves.iter().map(self.ordering.ranker(self.board, node.ply)));
        let widest_gap =
            at_depth(if node.defending { DEFENCE_PRUNING } else { POLICY_PRUNING }, node.depth);
        let mut top = None;
        while node.score < node.beta
            && !self.counter.is_spent()
            && let Some(best) = self.take_best(start)
        {
            if self.is_forbidden(best.cell()) {
                continue;
            }
            let policy_gap = *top.get_or_insert(best.rank()) - best.rank();
            let is_late =
                8 * (node.tried + 1) > at_depth(LATE_MOVES, node.depth) || policy_gap > widest_gap;
            if is_late && node.score > -PROVEN {
                break;
            }
            self.try_move(node, best.cell(), policy_gap);
        }
        self.moves.truncate(start);
    }

    /// Takes the best of the moves from `start` on. Most nodes try too few to be worth sorting.
    fn take_best(&mut self, start: usize) -> Option<Ranked> {
        let best = self.moves[start..].iter().copied().max()?;
        let index = self.moves[start..].iter().position(|&other| other == best)?;
        Some(self.moves.swap_remove(start + index))
    }

    /// Principal variation search: a later move gets a shallow look through a null window, and a
    /// full one only if it beats the best so far. `policy_gap` is how far its rank is behind the top.
    fn try_move(&mut self, node: &mut Node, cell: Cell, policy_gap: i32) {
        let Node { ply, alpha, beta, .. } = *node;
        let is_four = self.board.threat(cell, self.board.turn()) >= Threat::Four;
        let cost = match (is_four, node.defending) {
            (true, _) => FOUR_COST,
            // There are few defences to choose from.
            (false, true) => 0,
            (false, false) => PLY,
        };
        let depth = node.depth - cost;
        let mut score = beta;
        if node.tried > 0 {
            let reduction = reduction(depth, node.tried, policy_gap);
            score = self.after(cell, depth - reduction, ply, alpha, alpha + 1);
            if score > alpha && reduction > 0 && depth > 0 {
                score = self.after(cell, depth, ply, alpha, alpha + 1);
            }
        }
        if node.tried == 0 || (alpha < score && score < beta) {
            score = self.after(cell, depth, ply, alpha, beta);
        }
        if score >= beta {
            self.ordering.note_cutoff(
                self.board,
                cell,
                node.depth,
                (!node.defending).then_some(ply),
            );
        } else if score <= alpha {
            self.ordering.note_failure(self.board.turn(), cell, node.depth);
        }
        node.tried += 1;
        node.score = node.score.max(score);
        if score > alpha {
            (node.alpha, node.best) = (score, Some(cell));
        }
    }
}

/// Late move reduction: how much less deeply a late or unpromising move is first searched.
pub fn reduction(depth: i32, tried: i32, policy_gap: i32) -> i32 {
    let lateness = PLY * (tried + 1).ilog2() as i32 + policy_gap;
    lateness * (depth.max(0) + 4 * PLY) / 360
}

/// An estimate, moved halfway to a stored score that shows it to be wrong.
fn corrected(estimate: Eval, known: Found) -> Eval {
    let is_telling = match known.bound {
        Bound::Exact => true,
        Bound::Lower => known.score > estimate,
        Bound::Upper => known.score < estimate,
    };
    if is_telling && known.score.abs() < PROVEN { estimate.midpoint(known.score) } else { estimate }
}
