use std::fmt;

use serde::Deserialize;

use crate::rules::{Level, Mark, Rules, Variant};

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

impl Keyword for Variant {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Classic, "classic"), (Self::Misere, "misere"), (Self::Ultimate, "ultimate")];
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

impl Settings {
    /// The same settings, with no doubt about who starts.
    pub fn starting_with(self, starter: Mark) -> Self {
        Self { first: if starter == Mark::X { First::X } else { First::O }, ..self }
    }
}

/// Settings as they arrive in an address.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct SettingsQuery {
    opponent: String,
    level: String,
    pub first: String,
    pub variant: String,
    pub size: String,
    pub win: String,
}

impl From<Settings> for SettingsQuery {
    fn from(settings: Settings) -> Self {
        let (size, win) = settings.rules.chosen_shape().unwrap_or((3, 3));
        Self {
            opponent: settings.opponent.word().to_owned(),
            level: settings.level.word().to_owned(),
            first: settings.first.word().to_owned(),
            variant: settings.rules.variant().word().to_owned(),
            size: size.to_string(),
            // Left blank, so that it follows a change of size.
            win: if win == Rules::usual_win(size) { String::new() } else { win.to_string() },
        }
    }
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
            rules: self.rules()?,
        })
    }

    fn rules(&self) -> Result<Rules, BadSetting> {
        let variant = keyword("variant", &self.variant.replace(['è', 'È'], "e"))?;
        if variant == Variant::Ultimate {
            return Ok(Rules::ULTIMATE);
        }
        let (smallest, largest) = Rules::SIZES.into_inner();
        // People write a size as 15x15, too.
        let side = match self.size.split_once(['x', 'X', '×']) {
            Some((across, down)) if across.trim() == down.trim() && !down.trim().is_empty() => down,
            _ => &self.size,
        };
        let size =
            number(side, smallest).filter(|size| Rules::SIZES.contains(size)).ok_or_else(|| {
                BadSetting {
                    name: "size",
                    allowed: format!("a whole number from {smallest} to {largest}"),
                }
            })?;
        number(&self.win, Rules::usual_win(size))
            .and_then(|win| Rules::new(variant, size, win))
            .ok_or_else(|| {
                let range = if size == 3 { "3".to_owned() } else { format!("from 3 to {size}") };
                BadSetting {
                    name: "win",
                    allowed: format!("{range} in a row on a {size}×{size} board"),
                }
            })
    }
}

fn number(text: &str, default: usize) -> Option<usize> {
    match text.trim() {
        "" => Some(default),
        text => text.parse().ok(),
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

/// Writes the settings as the end of an address: `?level=easy`, or nothing for the defaults.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (usual, variant) = (Self::default(), self.rules.variant());
        let (size, win) = self.rules.chosen_shape().unwrap_or((3, 3));
        let pairs: [(bool, &str, &dyn fmt::Display); 6] = [
            (self.opponent != usual.opponent, "opponent", &self.opponent.word()),
            (self.level != usual.level, "level", &self.level.word()),
            (self.first != usual.first, "first", &self.first.word()),
            (variant != usual.rules.variant(), "variant", &variant.word()),
            (size != usual.rules.size(), "size", &size),
            (win != Rules::usual_win(size), "win", &win),
        ];
        for (index, (_, name, value)) in pairs.iter().filter(|(changed, ..)| *changed).enumerate() {
            write!(f, "{}{name}={value}", if index == 0 { '?' } else { '&' })?;
        }
        Ok(())
    }
}
