//! Hard on 3×3. Every position is solved once, at start-up, so a reply is only a look-up.

use std::sync::LazyLock;

use super::{
    bitboard::{Bitboard, Squares, each},
    solver::Solver,
    traps,
};
use crate::rules::{LineEffect, Position, Rules};

/// The moves worth playing, by [`slot`].
type Replies = Vec<Squares>;

/// The classic game's, then misère's.
static REPLIES: LazyLock<Vec<Replies>> = LazyLock::new(|| {
    [Rules::classic(3, 3), Rules::misere(3, 3)].into_iter().flatten().map(solve).collect()
});

pub fn warm_up() {
    LazyLock::force(&REPLIES);
}

pub fn moves(position: &Position) -> Squares {
    REPLIES[usize::from(position.rules().spec().line_effect == LineEffect::Loses)]
        [slot(Bitboard::of(position))]
}

// Not recursive: Rust 1.95's optimiser (LLVM's IPSCCP) takes `mine` for a constant in a function
// that calls itself with `theirs` in its place, and most of the replies stay empty.
fn solve(rules: Rules) -> Replies {
    let (mut replies, mut solver) = (vec![0; 3_usize.pow(9)], Solver::new(rules));
    let mut reached = vec![Bitboard::default()];
    while let Some(bits) = reached.pop() {
        if replies[slot(bits)] == 0 && solver.result(bits).is_none() {
            replies[slot(bits)] = traps::trickiest(&mut solver, bits, u8::MAX);
            reached.extend(each(solver.empty(bits)).map(|square| bits.after(square)));
        }
    }
    replies
}

/// The board read as a number in base three.
fn slot(bits: Bitboard) -> usize {
    (0..9).fold(0, |slot, at| {
        slot * 3 + usize::from((bits.mine >> at & 1) + 2 * (bits.theirs >> at & 1))
    })
}
