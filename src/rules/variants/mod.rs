//! One file for each variant. The rest of the program asks a variant's [`VariantSpec`], or matches
//! on [`VariantKind`] without a wildcard, so a variant that is forgotten anywhere fails to compile.

pub mod classic;
pub mod exact;
pub mod misere;
pub mod ultimate;
pub mod vanishing;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum VariantKind {
    #[default]
    Classic,
    Exact,
    Misere,
    Ultimate,
    Vanishing,
}

impl VariantKind {
    pub const fn spec(self) -> &'static VariantSpec {
        match self {
            Self::Classic => &classic::SPEC,
            Self::Exact => &exact::SPEC,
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
    /// Whether a run that is longer than the rules ask for, an overline, is a line too.
    pub overline_counts: bool,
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
