//! Textbook minimax on a 3×3 position, with none of the engine's short cuts, so that its counts
//! can be checked by hand. X wants 1, O wants -1, and a draw is 0.

use crate::rules::{Mark, Outcome, Position, Square};

pub struct Lesson {
    pub value: i8,
    pub branches: Vec<Branch>,
    /// Positions visited, this one included, without and with alpha-beta pruning.
    pub all: u64,
    pub pruned: u64,
}

pub struct Branch {
    pub square: Square,
    pub position: Position,
    pub value: i8,
    pub replies: Vec<Branch>,
}

impl Lesson {
    pub fn of(position: &Position) -> Self {
        let (mut all, mut pruned) = (0, 0);
        let (value, branches) = minimax(position, 2, &mut all);
        let same = alpha_beta(position, i8::MIN, i8::MAX, &mut pruned);
        debug_assert_eq!(value, same);
        Self { value, branches, all, pruned }
    }
}

fn result(position: &Position) -> Option<i8> {
    position.outcome().map(|outcome| match outcome {
        Outcome::Won(Mark::X) => 1,
        Outcome::Won(Mark::O) => -1,
        Outcome::Draw => 0,
    })
}

fn children(position: &Position) -> impl Iterator<Item = (Square, Position)> {
    position.legal_moves().filter_map(|square| Some((square, position.after(square).ok()?)))
}

/// The value, and the tree as far as `shown` moves deep.
fn minimax(position: &Position, shown: u8, visited: &mut u64) -> (i8, Vec<Branch>) {
    *visited += 1;
    let mut branches = Vec::new();
    let values = children(position).map(|(square, position)| {
        let (value, replies) = minimax(&position, shown.saturating_sub(1), visited);
        if shown > 0 {
            branches.push(Branch { square, position, value, replies });
        }
        value
    });
    let best = if position.turn() == Mark::X { values.max() } else { values.min() };
    (result(position).or(best).unwrap_or(0), branches)
}

fn alpha_beta(position: &Position, mut alpha: i8, mut beta: i8, visited: &mut u64) -> i8 {
    *visited += 1;
    let maximising = position.turn() == Mark::X;
    for (_, child) in children(position) {
        let value = alpha_beta(&child, alpha, beta, visited);
        (alpha, beta) =
            if maximising { (alpha.max(value), beta) } else { (alpha, beta.min(value)) };
        if alpha >= beta {
            break;
        }
    }
    result(position).unwrap_or(if maximising { alpha } else { beta })
}
