//! Ranks the moves of the position that was asked about, by iterative deepening and by the solver.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{
    board::{Board, Move},
    network::{Network, Node},
    search::{Candidate, Search, reduction},
    solver::{TO_DRAW, TO_WIN},
};
use crate::engine::{
    budget::Budget,
    score::{Eval, PLY, PROVEN, WIN, aspire, value_of},
    transposition::TranspositionTable,
    value::Value,
};

/// In plies. It is more than a game has, because most moves are searched less deeply.
const MAX_DEPTH: i32 = 400;
/// How far from its last score a move is first expected to be.
const ASPIRATION: Eval = 20;
/// The solver has a chance with this few squares left, or with a score this lopsided.
const ENDING: u32 = 42;
const LOPSIDED: Eval = 400;

#[derive(Clone, Copy)]
pub struct ScoredMove {
    candidate: Candidate,
    pub score: Eval,
    is_drawn: bool,
}

impl ScoredMove {
    pub fn choice(self) -> Move {
        self.candidate.choice
    }

    pub fn value(self) -> Value {
        if self.is_drawn { Value::Draw } else { value_of(self.score) }
    }

    fn is_proven(self) -> bool {
        self.is_drawn || self.score.abs() > PROVEN
    }
}

/// The best move found within the budget. It answers at once when only one move does not lose.
pub fn best_move(
    board: Board,
    table: &mut TranspositionTable,
    budget: Budget,
    rng: &mut Rng,
) -> Option<ScoredMove> {
    let mut root = Root::new(Network::fitted(), board, table, rng);
    root.stops_at_only_move = true;
    root.rank(budget).first().copied()
}

/// Up to `count` of the best moves, each with its own score.
pub fn best_moves(
    board: Board,
    table: &mut TranspositionTable,
    budget: Budget,
    count: usize,
) -> Vec<ScoredMove> {
    let mut root = Root::new(Network::fitted(), board, table, &mut Rng::with_seed(0));
    root.count = count.max(1);
    root.rank(budget)
}

pub struct Root<'a> {
    search: Search<'a>,
    node: Node,
    /// The first `count` are in order. The others' scores are upper bounds.
    pub moves: Vec<ScoredMove>,
    count: usize,
    stops_at_only_move: bool,
    /// The deepest pass that has been finished, in plies.
    pub depth: i32,
}

impl<'a> Root<'a> {
    /// Starts with each move's estimate, so that there is an answer whatever the budget.
    pub fn new(
        network: &'a Network,
        board: Board,
        table: &'a mut TranspositionTable,
        rng: &mut Rng,
    ) -> Self {
        let (counter, node) = (Budget::Nodes(0).start(), network.node(board));
        let mut search = Search { network, table, counter, candidates: Vec::new() };
        let scored = |choice: Move| -> ScoredMove {
            let wins = network.child(&node, choice).board.has_won(board.turn());
            let estimate = if wins { WIN - 1 } else { search.weigh(&node, choice).estimate };
            ScoredMove {
                candidate: Candidate { choice, estimate },
                score: estimate,
                is_drawn: false,
            }
        };
        let mut moves: Vec<ScoredMove> = board.moves().map(scored).collect();
        rng.shuffle(&mut moves);
        moves.sort_by_key(|scored| Reverse(scored.score));
        Self { search, node, moves, count: 1, stops_at_only_move: false, depth: 1 }
    }

    pub fn rank(mut self, budget: Budget) -> Vec<ScoredMove> {
        let (first, mut rest) = budget.split(1, 4);
        self.deepen(first);
        let is_lopsided = self.moves.first().is_some_and(|best| best.score.abs() >= LOPSIDED);
        if is_lopsided || self.node.board.squares_left() <= ENDING {
            let for_solver;
            (for_solver, rest) = rest.split(2, 3);
            self.solve(for_solver);
        }
        self.deepen(rest);
        self.moves.truncate(self.count);
        self.moves
    }

    fn is_decided(&self) -> bool {
        let open = self.moves.iter().filter(|scored| scored.score > -PROVEN).count();
        (self.stops_at_only_move && open <= 1)
            || self.moves.iter().take(self.count).all(|scored| scored.score > PROVEN)
            || self.moves.iter().all(|scored| scored.is_proven())
    }

    /// Searches one ply deeper at a time, until the budget is spent or nothing is in doubt.
    pub fn deepen(&mut self, budget: Budget) {
        self.search.counter = budget.start();
        while self.depth < MAX_DEPTH && !self.is_decided() {
            self.search_moves((self.depth + 1) * PLY);
            if self.search.counter.is_spent() {
                break;
            }
            self.depth += 1;
        }
    }

    /// Searches each move that is not yet proven, and brings the best `count` to the front.
    fn search_moves(&mut self, depth: i32) {
        let top = self.moves.iter().map(|scored| scored.candidate.estimate).max().unwrap_or(0);
        for index in 0..self.moves.len() {
            let ScoredMove { candidate, score: before, .. } = self.moves[index];
            let floor = if index < self.count { -WIN } else { self.moves[self.count - 1].score };
            let score = if self.moves[index].is_proven() {
                before
            } else if floor > PROVEN {
                break;
            } else {
                let reduction = reduction(depth, index, top - candidate.estimate);
                self.score_move(candidate, depth - PLY, reduction, floor, before)
            };
            if self.search.counter.is_spent() {
                break;
            }
            self.moves[index].score = score;
            if score > floor {
                let place = self.moves[..index.min(self.count)]
                    .partition_point(|other| other.score >= score);
                self.moves[place..=index].rotate_right(1);
            }
        }
        // Out of time just after the favourite was refuted: any move still in doubt is better.
        self.moves.sort_by_key(|scored| Reverse(scored.score.min(-PROVEN)));
    }

    /// The move's score if it beats `floor`, or else an upper bound.
    fn score_move(
        &mut self,
        candidate: Candidate,
        depth: i32,
        reduction: i32,
        floor: Eval,
        expected: Eval,
    ) -> Eval {
        let (search, node) = (&mut self.search, &self.node);
        if floor > -PROVEN {
            let score = search.try_late_move(node, candidate, depth, reduction, floor, floor + 1);
            if score <= floor {
                return score;
            }
        }
        aspire(expected, floor, ASPIRATION, |alpha, beta| {
            let score = search.after(node, candidate, depth, alpha, beta);
            (!search.counter.is_spent()).then_some(score)
        })
    }

    /// Solves the moves from the best down, until the budget is spent or nothing is in doubt.
    fn solve(&mut self, budget: Budget) {
        self.search.counter = budget.start();
        for index in 0..self.moves.len() {
            let scored = self.moves[index];
            if scored.is_proven() {
                continue;
            }
            let Some(score) = (!self.is_decided()).then(|| self.true_score(scored)).flatten()
            else {
                break;
            };
            self.moves[index] = ScoredMove { score, is_drawn: score == 0, ..scored };
            // A proven win goes to the front, and a proven loss waits for the sort below.
            if score > PROVEN {
                self.moves[..=index].sort_by_key(|scored| Reverse(scored.score.max(PROVEN)));
            }
        }
        self.moves.sort_by_key(|scored| Reverse(scored.score));
    }

    /// It asks first the question whose answer is likelier to be the whole answer.
    fn true_score(&mut self, scored: ScoredMove) -> Option<Eval> {
        for goal in if scored.score > 0 { [TO_WIN, TO_DRAW] } else { [TO_DRAW, TO_WIN] } {
            match self.search.solve_move(&self.node, scored.choice(), goal)? {
                won if won >= goal && won > PROVEN => return Some(won),
                lost if lost < goal && lost < -PROVEN => return Some(lost),
                _ => {}
            }
        }
        Some(0)
    }
}
