use super::keyword::{Keyword, keywords};
use crate::rules::{Rules, VariantKind};

/// The games that are offered by name. Stars are stored by their order here, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Three,
    Four,
    Five,
    Gomoku,
    /// Gomoku as clubs play it.
    ExactFive,
    Ultimate,
    Misere,
    Vanishing,
    Renju,
}

keywords!(Preset {
    Three => "3x3",
    Vanishing => "vanishing",
    Ultimate => "ultimate",
    Gomoku => "gomoku",
    ExactFive => "exact",
    Renju => "renju",
    Four => "4x4",
    Five => "5x5",
    Misere => "misere",
});

impl Preset {
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.rules() == rules)
    }

    pub fn rules(self) -> Rules {
        let (variant, size) = match self {
            Self::Three => (VariantKind::Classic, 3),
            Self::Four => (VariantKind::Classic, 4),
            Self::Five => (VariantKind::Classic, 5),
            Self::Gomoku => (VariantKind::Classic, 15),
            Self::ExactFive => (VariantKind::Exact, 15),
            Self::Renju => (VariantKind::Renju, 15),
            Self::Ultimate => (VariantKind::Ultimate, 9),
            Self::Misere => (VariantKind::Misere, 3),
            Self::Vanishing => (VariantKind::Vanishing, 3),
        };
        Rules::of_kind(variant, size, Rules::usual_win(size)).expect("a preset is a possible game")
    }
}
