//! Alpha-beta below the root.
//!
//! Pruning only ever costs accuracy in estimates. A loss is reported only when every move has
//! been tried or ruled out, so a score beyond [`PROVEN`] is a proof.

use super::{
    cells::{Cell, Cells},
    eval::{Eval, PROVEN, WIN},
    forced,
    fours::Fours,
    shape::Threat,
    state::Search,
    table::{Bound, Found},
};

/// Depth is counted in fractions of a ply, so that reductions can be gradual.
pub const PLY: i32 = 8;
const ESTIMATE_LIMIT: Eval = 10_000;
/// Keeps the recursion within a thread's stack.
const MAX_PLY: i32 = 120;

/// A node whose estimate is this far above or below the window is not searched: a fixed margin,
/// and more for each ply of depth.
const SURELY_ABOVE: (Eval, Eval) = (20, 16);
const SURELY_BELOW: (Eval, Eval) = (100, 160);
/// The most moves tried at a node, and the furthest that one's urge may trail the top.
const MOST_MOVES: (i32, i32) = (3, 2);
const MOST_DOUBT: (i32, i32) = (16, 4);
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
        if self.meter.tick() {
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
        if let Some(score) = known.and_then(|known| settles(known, depth, alpha, beta, is_scout)) {
            return score;
        }
        let defences = forced::defences(self.board);
        // Far enough from the window, a shallow search would not bring the score back into it.
        if is_scout && beta.abs() < PROVEN {
            if defences.is_none() && estimate - at_depth(SURELY_ABOVE, depth) >= beta {
                return estimate;
            }
            if estimate + at_depth(SURELY_BELOW, depth) <= alpha {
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
            depth: if known.is_none() && depth >= 4 * PLY { depth - PLY / 2 } else { depth },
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
        if let Some(cell) = hinted {
            moves.flip(cell);
            self.try_move(&mut node, cell, 0);
        }
        self.try_moves(&mut node, moves);
        if node.score < -PROVEN && !node.defending {
            self.try_moves(&mut node, far);
        }

        if !self.meter.is_spent() {
            let bound = match node.score {
                score if score >= beta => Bound::Lower,
                score if score > alpha => Bound::Exact,
                _ => Bound::Upper,
            };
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
        self.moves.extend(moves.iter().map(|cell| (self.board.urge(cell) as i16, cell as u16)));
        let mut top = None;
        while node.score < node.beta
            && !self.meter.is_spent()
            && let Some(index) = (start..self.moves.len()).max_by_key(|&index| self.moves[index].0)
        {
            let (urge, cell) = self.moves.swap_remove(index);
            let doubt = i32::from(*top.get_or_insert(urge) - urge);
            let is_late = node.tried >= at_depth(MOST_MOVES, node.depth)
                || doubt > at_depth(MOST_DOUBT, node.depth);
            if is_late && node.score > -PROVEN {
                break;
            }
            self.try_move(node, cell.into(), doubt);
        }
        self.moves.truncate(start);
    }

    /// Principal variation search: a later move gets a shallow look through a null window, and a
    /// full one only if it beats the best so far. `doubt` is how far its urge is behind the top.
    fn try_move(&mut self, node: &mut Node, cell: Cell, doubt: i32) {
        let Node { ply, alpha, beta, .. } = *node;
        let is_four = self.board.threat(cell, self.board.turn()) >= Threat::Four;
        // There are few defences to choose from, so they cost no depth.
        let depth = if node.defending && !is_four { node.depth } else { node.depth - PLY };
        let mut score = beta;
        if node.tried > 0 {
            let reduction = reduction(depth, node.tried, doubt);
            score = self.after(cell, depth - reduction, ply, alpha, alpha + 1);
            if score > alpha && reduction > 0 && depth > 0 {
                score = self.after(cell, depth, ply, alpha, alpha + 1);
            }
        }
        if node.tried == 0 || (alpha < score && score < beta) {
            score = self.after(cell, depth, ply, alpha, beta);
        }
        node.tried += 1;
        node.score = node.score.max(score);
        if score > alpha {
            (node.alpha, node.best) = (score, Some(cell));
        }
    }
}

/// How much less deeply a late or unpromising move is first searched.
pub fn reduction(depth: i32, tried: i32, doubt: i32) -> i32 {
    let lateness = PLY * (tried + 1).ilog2() as i32 + doubt;
    lateness * (depth.max(0) + 4 * PLY) / 256
}

/// The stored score, if it answers what this node asks.
fn settles(known: Found, depth: i32, alpha: Eval, beta: Eval, is_scout: bool) -> Option<Eval> {
    let (at_least, at_most) = (known.bound != Bound::Upper, known.bound != Bound::Lower);
    let is_proof = (at_least && known.score > PROVEN) || (at_most && known.score < -PROVEN);
    let is_outside = (at_least && known.score >= beta) || (at_most && known.score <= alpha);
    (is_proof || (is_scout && is_outside && known.depth >= depth)).then_some(known.score)
}
