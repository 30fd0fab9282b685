//! The scales on which the alpha-beta searches weigh positions and count depth.

use super::value::Value;

/// For the side to move. A win in `n` plies from the root is `WIN - n`.
pub type Eval = i32;

pub const WIN: Eval = 30_000;
/// Scores beyond this are proofs, and estimates never reach it.
pub const PROVEN: Eval = WIN - 1_000;
/// The score that multiplies the odds of winning by e.
pub const SCORE_UNIT: f32 = 200.0;

/// Depth is counted in fractions of a ply, so that reductions can be gradual.
pub const PLY: i32 = 8;
/// Keeps the recursion within a thread's stack.
pub const MAX_PLY: i32 = 120;

pub fn value_of(score: Eval) -> Value {
    match score {
        score if score > PROVEN => Value::Win((WIN - score) as u16),
        score if score < -PROVEN => Value::Loss((WIN + score) as u16),
        score => Value::Estimate((score as f32 / SCORE_UNIT / 2.0).tanh()),
    }
}

/// Searches a move through a narrow window round its expected score, widened as needed. The result is
/// the move's score if that beats `floor`, or else an upper bound. `search` gives None once out of budget.
pub fn aspire(
    expected: Eval,
    floor: Eval,
    mut margin: Eval,
    mut search: impl FnMut(Eval, Eval) -> Option<Eval>,
) -> Eval {
    let expected = expected.max(floor);
    let (mut alpha, mut beta) = (floor.max(expected - margin), expected + margin);
    while let Some(score) = search(alpha, beta) {
        let is_proof = (score > PROVEN && score > alpha) || (score < -PROVEN && score < beta);
        margin *= 2;
        if is_proof {
            return score;
        } else if score >= beta {
            beta = WIN.min(score + margin);
        } else if score <= alpha && alpha > floor {
            alpha = floor.max(score - margin);
        } else {
            return score;
        }
    }
    floor
}

/// The share of a point that a score stands for.
#[cfg(feature = "tune")]
pub fn expectation(score: Eval) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_UNIT).exp())
}
