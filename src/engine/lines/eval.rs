//! The scales on which the search weighs positions and counts depth.

/// For the side to move. A win in `n` plies from the root is `WIN - n`.
pub type Eval = i32;

pub const WIN: Eval = 30_000;
/// Scores beyond this are proofs, and estimates never reach it.
pub const PROVEN: Eval = WIN - 1_000;

/// Depth is counted in fractions of a ply, so that reductions can be gradual.
pub const PLY: i32 = 8;
/// Keeps the recursion within a thread's stack.
pub const MAX_PLY: i32 = 120;
