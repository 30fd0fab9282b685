//! One file for each variant. The rest of the program asks a variant's [`VariantSpec`], or matches
//! on [`VariantKind`] without a wildcard, so a variant that is forgotten anywhere fails to compile.

pub mod classic;
pub mod exact;
pub mod misere;
pub mod renju;
pub mod ultimate;
pub mod vanishing;

use super::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum VariantKind {
    #[default]
    Classic,
    Exact,
    Renju,
    Misere,
    Ultimate,
    Vanishing,
}

impl VariantKind {
    pub const fn spec(self) -> &'static VariantSpec {
        match self {
            Self::Classic => &classic::SPEC,
            Self::Exact => &exact::SPEC,
            Self::Renju => &renju::SPEC,
            Self::Misere => &misere::SPEC,
            Self::Ultimate => &ultimate::SPEC,
            Self::Vanishing => &vanishing::SPEC,
        }
    }
}

/// Everything in which one variant's rules differ from another's.
pub struct VariantSpec {
    /// None if the players choose the board.
    pub fixed_board: Option<FixedBoard>,
    pub move_limit: MoveLimit,
    pub line_rule: LineRule,
    pub line_effect: LineEffect,
    /// Whether a player's fourth mark removes their oldest.
    pub marks_vanish: bool,
    pub search: SearchMethod,
}

#[derive(Clone, Copy)]
pub struct FixedBoard {
    pub size: u8,
    pub win: u8,
}

/// When a game that nobody has won is a draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveLimit {
    FullBoard,
    Moves(usize),
}

/// Which runs of marks are lines. One that is longer than the rules ask for is an overline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRule {
    AtLeast,
    /// An overline counts for nobody.
    Exact,
    /// An overline counts only for O, and X has forbidden moves.
    Renju,
}

impl LineRule {
    pub fn counts_overline(self, side: Mark) -> bool {
        match self {
            Self::AtLeast => true,
            Self::Exact => false,
            Self::Renju => side == Mark::O,
        }
    }

    /// The side that has forbidden moves.
    pub fn restricted(self) -> Option<Mark> {
        match self {
            Self::AtLeast | Self::Exact => None,
            Self::Renju => Some(Mark::X),
        }
    }
}

/// What completing a line does for its player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineEffect {
    Wins,
    Loses,
    /// The game is then won by three small boards in a line.
    WinsSmallBoard,
}

/// The part of `engine` that plays a variant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchMethod {
    /// `engine::lines`, or up to 4×4 the exact solver.
    AlphaBeta,
    /// `engine::mcts::misere`, or up to 4×4 the exact solver.
    MisereMcts,
    /// `engine::ultimate`, or below Hard `engine::mcts::ultimate`.
    Ultimate,
    /// `engine::vanishing`, which has solved every position.
    VanishingTable,
}
