use super::Rules;

/// How well the computer plays. It is here so that a match can name it without the engine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Tricky,
    Tough,
    #[default]
    Hard,
}

impl Difficulty {
    pub const FIVE: [Self; 5] = [Self::Easy, Self::Medium, Self::Tricky, Self::Tough, Self::Hard];

    pub fn numbered(number: usize) -> Option<Self> {
        Self::FIVE.get(number.checked_sub(1)?).copied()
    }

    /// From the weakest. Up to 4×4 there is no room for two more between Medium and perfect play.
    pub fn ladder(rules: Rules) -> &'static [Self] {
        match rules.size() {
            ..=4 => &[Self::Easy, Self::Medium, Self::Hard],
            _ => &Self::FIVE,
        }
    }

    /// The nearest level that a game has.
    pub fn on(self, rules: Rules) -> Self {
        match self {
            _ if Self::ladder(rules).contains(&self) => self,
            Self::Tough => Self::Hard,
            _ => Self::Medium,
        }
    }
}
