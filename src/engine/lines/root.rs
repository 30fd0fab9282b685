//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{
    board::Board,
    cells::{Cell, Cells},
    forced,
    fours::Fours,
    ordering::Ordering,
    search,
    shape::Threat,
    state::Search,
};
use crate::engine::{
    budget::Budget,
    score::{Eval, PLY, PROVEN, WIN, aspire, value_of},
    transposition::TranspositionTable,
    value::Value,
};

const MAX_DEPTH: i32 = 80;
/// How far from its last score a move is first expected to be.
const ASPIRATION: Eval = 25;
/// Below every estimate, and above every proven loss.
const UNSEARCHED: Eval = -PROVEN;

#[derive(Clone, Copy, Debug)]
pub struct ScoredMove {
    pub cell: Cell,
    pub score: Eval,
}

impl ScoredMove {
    pub fn value(self) -> Value {
        value_of(self.score)
    }
}

/// The best move found within the budget, or `None` on a full board. It answers at once when only
/// one move does not lose.
pub fn best_move(
    board: &mut Board,
    table: &mut TranspositionTable,
    budget: Budget,
    rng: &mut Rng,
) -> Option<ScoredMove> {
    let is_decided =
        |moves: &[ScoredMove]| moves.iter().filter(|choice| choice.score >= -PROVEN).count() <= 1;
    deepen(board, table, budget, rng, 1, is_decided).first().copied()
}

/// Up to `count` of the best moves, each with its own score.
pub fn best_moves(
    board: &mut Board,
    table: &mut TranspositionTable,
    budget: Budget,
    count: usize,
) -> Vec<ScoredMove> {
    let mut moves = deepen(board, table, budget, &mut Rng::with_seed(0), count, |_| false);
    moves.truncate(count);
    moves.retain(|choice| choice.score != UNSEARCHED);
    moves
}

fn deepen(
    board: &mut Board,
    table: &mut TranspositionTable,
    budget: Budget,
    rng: &mut Rng,
    count: usize,
    is_decided: impl Fn(&[ScoredMove]) -> bool,
) -> Vec<ScoredMove> {
    let mut search = Search {
        board,
        table,
        counter: budget.share(1, 4).start(),
        ordering: Ordering::new(),
        moves: Vec::new(),
    };
    let win = search.forced_win();
    let mut moves = search.root_moves(rng);
    if let Some(win) = win {
        moves.retain(|choice| choice.cell != win.cell);
        moves.insert(0, win);
    }
    search.counter = budget.start();
    let deepest = MAX_DEPTH.min(2 * search.board.empty().iter().count() as i32);
    for depth in 1..=deepest {
        search.rank(&mut moves, depth * PLY, count);
        let is_proven = moves.iter().take(count).all(|choice| choice.score.abs() > PROVEN);
        if search.counter.is_spent() || is_proven || is_decided(&moves) {
            break;
        }
    }
    moves
}

fn policy(board: &Board, cell: Cell) -> i32 {
    board.policy()(cell)
}

impl Search<'_> {
    /// A win in one, or the shortest win by fours.
    fn forced_win(&mut self) -> Option<ScoredMove> {
        let me = self.board.turn();
        if let Some(score) = forced::verdict(self.board, 0) {
            let five = self.board.making(me, Threat::Five).next();
            let cell = five.or_else(|| forced::unstoppable(self.board, me).next());
            return cell.filter(|_| score > 0).map(|cell| ScoredMove { cell, score });
        }
        let quick = self.win_by_fours(0, 30, Fours::Promising(None));
        let mut win = quick.or_else(|| self.win_by_fours(0, 60, Fours::All))?;
        // Each four and its reply take two plies, and the finish at least three.
        while let Some(shorter) = self.win_by_fours(0, (WIN - win.1 - 3) / 2 - 1, Fours::All)
            && shorter.1 > win.1
        {
            win = shorter;
        }
        Some(ScoredMove { cell: win.0, score: win.1 })
    }

    /// The moves to choose from, most promising first, and equals in random order.
    fn root_moves(&self, rng: &mut Rng) -> Vec<ScoredMove> {
        let them = self.board.turn() ^ 1;
        let is_opening = self.board.recent(0).or(self.board.recent(1)).is_none();
        let wanted: Cells = match forced::defences(self.board) {
            Some(defences) => defences,
            None if is_opening => self.board.near(),
            None => self.board.empty(),
        };
        let allowed = |cells: Cells| -> Cells {
            cells.iter().filter(|&cell| !self.is_forbidden(cell)).collect()
        };
        // If nothing saves the game, a block still makes the opponent find the win.
        let choices =
            [wanted, self.board.forcing(them), self.board.empty()].into_iter().map(allowed);
        let cells =
            choices.chain([self.board.empty()]).find(|cells| !cells.is_empty()).unwrap_or_default();
        let mut moves: Vec<ScoredMove> =
            cells.iter().map(|cell| ScoredMove { cell, score: UNSEARCHED }).collect();
        rng.shuffle(&mut moves);
        moves.sort_by_cached_key(|choice| Reverse(policy(self.board, choice.cell)));
        moves
    }

    /// Searches each move that is not yet proven, and brings the best `count` to the front. The
    /// others' scores are upper bounds.
    fn rank(&mut self, moves: &mut [ScoredMove], depth: i32, count: usize) {
        let near = self.board.near();
        let top = moves.iter().map(|choice| policy(self.board, choice.cell)).max().unwrap_or(0);
        for index in 0..moves.len() {
            let ScoredMove { cell, score: before } = moves[index];
            let alpha = if index < count { -WIN } else { moves[count - 1].score };
            if alpha > PROVEN {
                break;
            }
            if before.abs() > PROVEN || (alpha > -PROVEN && !near.contains(cell)) {
                continue;
            }
            let reduction =
                search::reduction(depth, index as i32, top - policy(self.board, cell)) * 9 / 8;
            let score = self.score_move(cell, depth - PLY, reduction, alpha, before);
            if self.counter.is_spent() {
                break;
            }
            moves[index].score = score;
            if score > alpha {
                let place =
                    moves[..index.min(count)].partition_point(|choice| choice.score >= score);
                moves[place..=index].rotate_right(1);
            }
        }
        // Out of time just after the favourite was refuted: any move still in doubt is better.
        moves.sort_by_key(|choice| Reverse(choice.score.min(-PROVEN)));
    }

    /// The move's score if it beats `floor`, or else an upper bound.
    fn score_move(
        &mut self,
        cell: Cell,
        depth: i32,
        reduction: i32,
        floor: Eval,
        expected: Eval,
    ) -> Eval {
        if self.board.threat(cell, self.board.turn()) == Threat::Five {
            return WIN - 1;
        }
        if self.is_forbidden(cell) {
            return 1 - WIN;
        }
        if floor > -PROVEN {
            for depth in [depth - reduction, depth] {
                let score = self.after(cell, depth, 0, floor, floor + 1);
                if score <= floor {
                    return score;
                }
            }
        }
        aspire(expected, floor, ASPIRATION, |alpha, beta| {
            let score = self.after(cell, depth, 0, alpha, beta);
            (!self.counter.is_spent()).then_some(score)
        })
    }
}
