use std::fmt;

use serde::Deserialize;

use crate::rules::{Level, Mark, Rules};

/// One of a closed set of values, each with the word that addresses and records use for it.
pub trait Keyword: Copy + PartialEq + 'static {
    const WORDS: &'static [(Self, &'static str)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS
            .iter()
            .find(|(_, word)| word.eq_ignore_ascii_case(text))
            .map(|&(value, _)| value)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Computer,
    Human,
}

/// How the side that starts is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum First {
    #[default]
    X,
    O,
    Alternate,
    Winner,
}

impl Keyword for Opponent {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Computer, "computer"), (Self::Human, "human")];
}

impl Keyword for Level {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Hard, "hard")];
}

impl Keyword for First {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::X, "x"), (Self::O, "o"), (Self::Alternate, "alternate"), (Self::Winner, "winner")];
}

impl Keyword for Mark {
    const WORDS: &'static [(Self, &'static str)] = &[(Self::X, "x"), (Self::O, "o")];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub opponent: Opponent,
    pub level: Level,
    pub first: First,
    pub rules: Rules,
}

/// Settings as they arrive in an address.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct SettingsQuery {
    opponent: String,
    level: String,
    first: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("The setting “{name}” must be {allowed}.")]
pub struct BadSetting {
    name: &'static str,
    allowed: String,
}

impl SettingsQuery {
    pub fn parse(&self) -> Result<Settings, BadSetting> {
        Ok(Settings {
            opponent: keyword("opponent", &self.opponent)?,
            level: keyword("level", &self.level)?,
            first: keyword("first", &self.first)?,
            rules: Rules::default(),
        })
    }
}

fn keyword<K: Keyword + Default>(name: &'static str, text: &str) -> Result<K, BadSetting> {
    match text.trim() {
        "" => Ok(K::default()),
        text => K::from_word(text).ok_or_else(|| {
            let words: Vec<&str> = K::WORDS.iter().map(|&(_, word)| word).collect();
            let (others, last) = words.split_at(words.len() - 1);
            BadSetting { name, allowed: format!("{} or {}", others.join(", "), last[0]) }
        }),
    }
}

impl Settings {
    /// The name and value of each setting that is not at its default.
    pub fn pairs(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        fn changed<K: Keyword + Default>(value: K) -> Option<&'static str> {
            (value != K::default()).then(|| value.word())
        }
        [
            ("opponent", changed(self.opponent)),
            ("level", changed(self.level)),
            ("first", changed(self.first)),
        ]
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)))
    }
}

/// Writes the settings as the end of an address: `?level=easy`, or nothing for the defaults.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.pairs().enumerate() {
            for part in [if index == 0 { "?" } else { "&" }, name, "=", value] {
                f.write_str(part)?;
            }
        }
        Ok(())
    }
}
