//! Database rows. To store something more, add a field to its struct, as an `Option` or with
//! `#[serde(default)]`, so that older rows still open. A released field keeps its name.

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error},
};
use serde_json::Value;

use super::{released, released_matches, room_totals::RoomTotals};
use crate::{
    play::{
        Badge, Code, Id,
        online::OnlineMatch,
        queue::Queue,
        room::{Room, Summary},
    },
    rules::{Choice, Game, Mark, Opening, Rules, Square, VariantKind},
};

pub trait Row: Serialize + DeserializeOwned {
    fn to_row(&self) -> String {
        serde_json::to_string(self).expect("a row has only string keys")
    }

    /// None if it is damaged, or from a later version.
    fn from_row(text: &str) -> Option<Self>;
}

impl Row for OnlineMatch {
    fn from_row(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().or_else(|| {
            Self::deserialize(&released_matches::upgrade(read(text, released::online_match)?)?).ok()
        })
    }
}

impl Row for Room {
    fn from_row(text: &str) -> Option<Self> {
        let mut room = read(text, released::room)?;
        if let Some(totals) = read::<RoomTotals>(text, released::room) {
            totals.carry_into(&mut room);
        }
        Some(room)
    }
}

impl Row for Summary {
    fn from_row(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

impl Row for Queue {
    fn from_row(text: &str) -> Option<Self> {
        read(text, released::queue)
    }
}

/// `read_dotted` turns a row from before they were JSON into the JSON that it means.
fn read<T: DeserializeOwned>(text: &str, read_dotted: fn(&str) -> Option<Value>) -> Option<T> {
    match text.starts_with('{') {
        true => serde_json::from_str(text).ok(),
        false => T::deserialize(&read_dotted(text)?).ok(),
    }
}

/// Stores a type as a simpler one, and checks it on the way back in.
macro_rules! stored_as {
    ($type:ty, $stored:ty, write: $write:expr, read: $read:expr $(,)?) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                $write(self).serialize(out)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                $read(<$stored>::deserialize(input)?)
                    .ok_or_else(|| D::Error::custom(concat!("not a valid ", stringify!($type))))
            }
        }
    };
}

stored_as!(Id, &str, write: Id::as_str, read: parse);
stored_as!(Code, &str, write: Code::as_str, read: parse);
stored_as!(Square, &str, write: Square::to_string, read: parse);
stored_as!(Badge, usize, write: |badge: &Badge| badge.number(), read: Badge::numbered);
stored_as!(Rules, StoredRules, write: StoredRules::of, read: StoredRules::check);
stored_as!(Game, StoredGame, write: StoredGame::of, read: StoredGame::replay);

fn parse<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

#[derive(Serialize, Deserialize)]
struct StoredRules {
    variant: VariantKind,
    size: usize,
    win: usize,
}

impl StoredRules {
    fn of(rules: &Rules) -> Self {
        Self { variant: rules.kind(), size: rules.size(), win: rules.win() }
    }

    fn check(self) -> Option<Rules> {
        Rules::of_kind(self.variant, self.size, self.win)
    }
}

/// An online game has no redo, so its cursor is at its end.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    rules: Rules,
    starter: Mark,
    moves: Vec<Square>,
    /// Present if it opens with Swap2.
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<Choice>>,
}

impl StoredGame {
    fn of(game: &Game) -> Self {
        let moves = game.played().to_vec();
        let choices = (game.opening() == Opening::Swap2).then(|| game.choices().to_vec());
        Self { rules: game.position().rules(), starter: game.starter(), moves, choices }
    }

    fn replay(self) -> Option<Game> {
        match self.choices {
            Some(choices) => Game::replay_swap2(self.rules, &self.moves, &choices),
            None => Game::replay(self.rules, self.starter, self.moves).ok(),
        }
    }
}
