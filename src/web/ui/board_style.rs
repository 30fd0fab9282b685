//! How a game is drawn, on its board and in its pictures alike.

use crate::rules::{Rules, Square, VariantKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardStyle {
    /// Crosses and rings, each on a tile.
    Tiles,
    /// Stones on the crossings of lines.
    Stones,
    /// Nine separate boards.
    SmallBoards,
}

impl BoardStyle {
    pub fn of(rules: Rules) -> Self {
        match rules.kind() {
            _ if rules.has_stones() => Self::Stones,
            VariantKind::Classic
            | VariantKind::Exact
            | VariantKind::Renju
            | VariantKind::Misere
            | VariantKind::Vanishing => Self::Tiles,
            VariantKind::Ultimate => Self::SmallBoards,
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Tiles => "tiled",
            Self::Stones => "stones",
            Self::SmallBoards => "ultimate",
        }
    }
}

/// The dots by which the eye finds its way among stones: the centre, and one in each quarter.
pub fn star_points(rules: Rules) -> Vec<Square> {
    let size = rules.size();
    let inset = if size < 13 { 2 } else { 3 };
    let is_star = |at: &Square| -> bool {
        let lines = [at.col(), at.row()];
        lines.iter().all(|line| 2 * line + 1 == size)
            || lines.iter().all(|&line| line == inset || line + inset + 1 == size)
    };
    rules.squares().filter(is_star).collect()
}
