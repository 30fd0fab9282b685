use std::borrow::Cow;

use super::action::FieldValue;

/// An animal and a colour, which stand for a guest's name. There is one for each place in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Badge(u8);

const ANIMALS: [&str; 8] = ["fox", "owl", "cat", "frog", "bear", "fish", "rabbit", "dog"];
const COLOURS: [&str; 8] = ["red", "blue", "orange", "green", "purple", "yellow", "pink", "grey"];

impl Badge {
    pub const COUNT: usize = ANIMALS.len() * COLOURS.len();

    pub fn numbered(number: usize) -> Option<Self> {
        (number < Self::COUNT).then_some(Self(number as u8))
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    pub fn animal(self) -> &'static str {
        ANIMALS[self.number() % ANIMALS.len()]
    }

    /// Guests who arrive one after another differ in both.
    pub fn colour(self) -> &'static str {
        COLOURS[(self.number() + self.number() / ANIMALS.len()) % COLOURS.len()]
    }

    /// Its place in a set of badges.
    pub(super) fn bit(self) -> u64 {
        1 << self.0
    }
}

impl FieldValue for Badge {
    fn to_value(self) -> Cow<'static, str> {
        self.number().to_string().into()
    }

    fn from_value(text: &str) -> Option<Self> {
        Self::numbered(text.parse().ok()?)
    }
}
