//! The exported twins of `VariantKind` and `Difficulty`. A released enum cannot gain a case without
//! breaking a program that matches on it, so these stay as they are, and the site does not use them.

use super::{Difficulty, Rules, VariantKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    #[default]
    Classic,
    /// Whoever completes a line loses.
    Misere,
    Ultimate,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    #[default]
    Hard,
}

impl Rules {
    /// `win` in a row on a board `size` wide, if that is possible. Ultimate ignores both.
    pub fn new(variant: Variant, size: usize, win: usize) -> Option<Self> {
        let kind = match variant {
            Variant::Classic => VariantKind::Classic,
            Variant::Misere => VariantKind::Misere,
            Variant::Ultimate => VariantKind::Ultimate,
        };
        Self::of_kind(kind, size, win)
    }

    pub fn variant(self) -> Variant {
        match self.kind() {
            VariantKind::Classic | VariantKind::Exact | VariantKind::Vanishing => Variant::Classic,
            VariantKind::Misere => Variant::Misere,
            VariantKind::Ultimate => Variant::Ultimate,
        }
    }
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
        }
    }
}
