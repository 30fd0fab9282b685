//! Classic: the first to make a line wins, and a longer line counts too. On 15×15 it is gomoku.

use super::{LineEffect, LineRule, MoveLimit, SearchMethod, VariantSpec};

pub const SPEC: VariantSpec = VariantSpec {
    fixed_board: None,
    move_limit: MoveLimit::FullBoard,
    line_rule: LineRule::AtLeast,
    line_effect: LineEffect::Wins,
    marks_vanish: false,
    search: SearchMethod::AlphaBeta,
};
