use super::keyword::{Keyword, keywords};
use crate::rules::{Rules, Variant};

/// The games that are offered by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Three,
    Four,
    Five,
    Gomoku,
    Ultimate,
    Misere,
}

keywords!(Preset {
    Three => "3x3",
    Ultimate => "ultimate",
    Gomoku => "gomoku",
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
            Self::Three => (Variant::Classic, 3),
            Self::Four => (Variant::Classic, 4),
            Self::Five => (Variant::Classic, 5),
            Self::Gomoku => (Variant::Classic, 15),
            Self::Ultimate => (Variant::Ultimate, 9),
            Self::Misere => (Variant::Misere, 3),
        };
        Rules::new(variant, size, Rules::usual_win(size)).expect("a preset is a possible game")
    }
}
