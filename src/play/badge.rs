use std::borrow::Cow;

use super::{Id, action::FieldValue};

/// An animal and a colour, which stand for a player's name. There is a name for each place in a room.
/// Where those who have gone still hold their results, names come round again with a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Badge(u16);

const ANIMALS: [&str; 8] = ["fox", "owl", "cat", "frog", "bear", "fish", "rabbit", "dog"];
const COLOURS: [&str; 8] = ["red", "blue", "orange", "green", "purple", "yellow", "pink", "grey"];

impl Badge {
    pub const NAMES: usize = ANIMALS.len() * COLOURS.len();
    /// How many one room can give out.
    pub const MOST: usize = 2000;

    pub fn numbered(number: usize) -> Option<Self> {
        (number < Self::MOST).then_some(Self(number as u16))
    }

    /// A visitor's own, outside a room.
    pub fn of(visitor: Id) -> Self {
        Self((Id::derived(&["badge", visitor.as_str()]).short() as usize % Self::NAMES) as u16)
    }

    /// The next one, if the other player has this.
    pub fn unlike(self, other: Option<Self>) -> Self {
        Self((self.0 + u16::from(Some(self) == other)) % Self::NAMES as u16)
    }

    /// X's, then O's.
    pub fn for_players(x: Id, o: Option<Id>) -> [Option<Self>; 2] {
        [Some(Self::of(x)), o.map(|o| Self::of(o).unlike(Some(Self::of(x))))]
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

    /// From 1: which of the badges with its name it is.
    pub fn series(self) -> usize {
        self.number() / Self::NAMES + 1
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
