//! Misère: the first to make a line loses.

use super::{LineEffect, MoveLimit, SearchMethod, VariantSpec};

pub const SPEC: VariantSpec = VariantSpec {
    fixed_board: None,
    move_limit: MoveLimit::FullBoard,
    overline_counts: true,
    line_effect: LineEffect::Loses,
    marks_vanish: false,
    search: SearchMethod::MisereMcts,
};
