//! Exact: as classic, but a longer line wins for nobody. On 15×15 it is the gomoku that clubs play.

use super::{LineRule, VariantSpec, classic};

pub const SPEC: VariantSpec = VariantSpec { line_rule: LineRule::Exact, ..classic::SPEC };
