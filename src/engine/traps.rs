//! Chooses among equally good moves: those that leave a person the most room to go wrong.

use super::{
    bitboard::{Bitboard, Squares, each},
    solver::Solver,
};

/// A move stays in the running if its chance is this close to the best, so that games vary.
const SLACK: f32 = 0.04;

/// The best moves that are likeliest to win against random replies, looking `turns` ahead.
pub fn trickiest(solver: &mut Solver, bits: Bitboard, turns: u8) -> Squares {
    let chances = chances(solver, bits, turns);
    let best = chances.iter().map(|&(_, chance)| chance).fold(0.0, f32::max);
    chances.iter().filter(|&&(_, chance)| chance >= best - SLACK).map(|&(square, _)| square).sum()
}

fn chances(solver: &mut Solver, bits: Bitboard, turns: u8) -> Vec<(Squares, f32)> {
    each(solver.best_moves(bits))
        .map(|square| (square, against_random(solver, bits.after(square), turns)))
        .collect()
}

/// The chance of beating the side to move, if it picks its squares at random.
fn against_random(solver: &mut Solver, bits: Bitboard, turns: u8) -> f32 {
    if solver.margin(bits) < 0 {
        return 1.0;
    }
    if turns == 0 || solver.result(bits).is_some() {
        return 0.0;
    }
    let replies = solver.empty(bits);
    let after_reply = |reply: Squares| -> f32 {
        let next = bits.after(reply);
        if solver.margin(next) > 0 {
            1.0
        } else if turns == 1 || solver.result(next).is_some() {
            0.0
        } else {
            chances(solver, next, turns - 1).iter().map(|&(_, chance)| chance).fold(0.0, f32::max)
        }
    };
    each(replies).map(after_reply).sum::<f32>() / replies.count_ones() as f32
}
