//! Misère: the first to make a line loses.

use super::{LineEffect, LineRule, MoveLimit, SearchMethod, VariantSpec};

pub const SPEC: VariantSpec = VariantSpec {
    fixed_board: None,
    move_limit: MoveLimit::FullBoard,
    line_rule: LineRule::AtLeast,
    line_effect: LineEffect::Loses,
    marks_vanish: false,
    search: SearchMethod::MisereMcts,
};
