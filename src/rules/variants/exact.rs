//! Exact: as classic, but a longer line wins for nobody. On 15×15 it is the gomoku that clubs play.

use super::{VariantSpec, classic};

pub const SPEC: VariantSpec = VariantSpec { overline_counts: false, ..classic::SPEC };
