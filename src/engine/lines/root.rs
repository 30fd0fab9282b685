//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{
    board::Board,
    cells::{Cell, Cells},
    forced::{self, Fours},
    search::{self, PLY, Search},
    shape::Threat,
    table::{PROVEN, Score, Table, WIN},
};
use crate::engine::Budget;

const MAX_DEPTH: i32 = 80;
/// How far from its last score a move is first expected to be.
const WINDOW: Score = 40;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cell: Cell,
    pub score: Score,
}

/// The best move found within the budget, or `None` on a full board.
pub fn best_move(
    board: &mut Board,
    table: &mut Table,
    budget: Budget,
    rng: &mut Rng,
) -> Option<Choice> {
    let mut search = Search { board, table, clock: budget.share(1, 4).start(), moves: Vec::new() };
    if let Some(win) = search.forced_win() {
        return Some(win);
    }
    search.clock = budget.start();
    let mut moves = search.root_moves(rng);
    let deepest = MAX_DEPTH.min(2 * search.board.empty().iter().count() as i32);
    for depth in 1..=deepest {
        search.rank(&mut moves, depth * PLY);
        let playable = moves.iter().filter(|choice| choice.score > -PROVEN).count();
        if search.clock.is_spent() || playable <= 1 || moves[0].score > PROVEN {
            break;
        }
    }
    moves.first().copied()
}

impl Search<'_> {
    /// A win in one, or the shortest win by fours.
    fn forced_win(&mut self) -> Option<Choice> {
        let me = self.board.turn();
        if let Some(score) = forced::verdict(self.board, 0) {
            let threats = [Threat::Five, Threat::Unstoppable];
            let cell = threats.iter().find_map(|&threat| self.board.making(me, threat).next());
            return cell.filter(|_| score > 0).map(|cell| Choice { cell, score });
        }
        let quick = self.win_by_fours(0, 30, Fours::Promising(None));
        let mut win = quick.or_else(|| self.win_by_fours(0, 60, Fours::All))?;
        // Each four and its reply take two plies, and the finish at least three.
        while let Some(shorter) = self.win_by_fours(0, (WIN - win.1 - 3) / 2 - 1, Fours::All)
            && shorter.1 > win.1
        {
            win = shorter;
        }
        Some(Choice { cell: win.0, score: win.1 })
    }

    /// The moves to choose from, most promising first, and equals in random order.
    fn root_moves(&self, rng: &mut Rng) -> Vec<Choice> {
        let them = self.board.turn() ^ 1;
        let is_opening = self.board.recent(0).or(self.board.recent(1)).is_none();
        let cells: Cells = match forced::defences(self.board) {
            // Nothing saves the game, but a block still makes the opponent find the win.
            Some(defences) if defences.is_empty() => self.board.forcing(them),
            Some(defences) => defences,
            None if is_opening => self.board.near(),
            None => self.board.empty(),
        };
        let mut moves: Vec<Choice> = cells.iter().map(|cell| Choice { cell, score: 0 }).collect();
        rng.shuffle(&mut moves);
        moves.sort_by_cached_key(|choice| Reverse(self.board.urge(choice.cell)));
        moves
    }

    /// Searches each move that is not yet lost, and brings the best to the front. The others'
    /// scores are upper bounds.
    fn rank(&mut self, moves: &mut [Choice], depth: i32) {
        let near = self.board.near();
        let top = moves.iter().map(|choice| self.board.urge(choice.cell)).max().unwrap_or(0);
        let mut alpha = -WIN;
        for index in 0..moves.len() {
            let Choice { cell, score: before } = moves[index];
            if before < -PROVEN || (alpha > -PROVEN && !near.contains(cell)) {
                continue;
            }
            let mut score = WIN;
            if alpha > -PROVEN {
                let reduction = search::reduction(depth, index as i32, top - self.board.urge(cell));
                score = self.after(cell, depth - PLY - reduction * 3 / 4, 0, alpha, alpha + 1);
                if score > alpha {
                    score = self.after(cell, depth - PLY, 0, alpha, alpha + 1);
                }
            }
            if score > alpha {
                score = self.aspire(cell, depth - PLY, alpha, before.max(alpha));
            }
            if self.clock.is_spent() {
                break;
            }
            moves[index].score = score;
            if score > alpha {
                alpha = score;
                moves[..=index].rotate_right(1);
            }
            if score > PROVEN {
                break;
            }
        }
        // Out of time just after the favourite was refuted: any move still in doubt is better.
        moves.sort_by_key(|choice| Reverse(choice.score.min(-PROVEN)));
    }

    /// Searches in a narrow window round the expected score, and widens it as needed.
    fn aspire(&mut self, cell: Cell, depth: i32, floor: Score, expected: Score) -> Score {
        let mut margin = WINDOW;
        let (mut alpha, mut beta) = (floor.max(expected - margin), expected + margin);
        loop {
            let score = self.after(cell, depth, 0, alpha, beta);
            let is_proof = (score > PROVEN && score > alpha) || (score < -PROVEN && score < beta);
            margin *= 2;
            if self.clock.is_spent() || is_proof {
                return score;
            } else if score >= beta {
                beta = WIN.min(score + margin);
            } else if score <= alpha && alpha > floor {
                alpha = floor.max(score - margin);
            } else {
                return score;
            }
        }
    }
}
