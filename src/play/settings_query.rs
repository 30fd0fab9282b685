//! Settings as a URL's query holds them.

use serde::Deserialize;

use super::{keyword::Keyword, settings::Settings};
use crate::rules::{Difficulty, Rules, VariantKind, fold_to_ascii};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct SettingsQuery {
    pub opponent: String,
    pub level: String,
    pub first: String,
    pub side: String,
    pub variant: String,
    pub size: String,
    pub win: String,
    pub opening: String,
    /// What a form showed as the size, which tells a size that was typed from one that was left.
    pub size_was: String,
}

/// The setting that has a value that it cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadSetting {
    Opponent,
    Level,
    First,
    Side,
    Variant,
    /// Also one that the game cannot have.
    Opening,
    Size,
    /// A size was typed for a game that has only one.
    FixedSize(Rules),
    Win {
        size: usize,
    },
}

impl From<Settings> for SettingsQuery {
    fn from(settings: Settings) -> Self {
        // What the form holds if other rules are picked. Renju's board suits them, and Ultimate's does not.
        let own_board = Some((settings.rules.size(), settings.rules.win()))
            .filter(|_| settings.rules.has_stones());
        let (size, win) = settings.rules.chosen_shape().or(own_board).unwrap_or((3, 3));
        Self {
            opponent: settings.opponent.word().to_owned(),
            level: settings.level.word().to_owned(),
            first: settings.first.word().to_owned(),
            side: settings.side.word().to_owned(),
            variant: settings.rules.kind().word().to_owned(),
            opening: settings.opening.word().to_owned(),
            size: size.to_string(),
            size_was: String::new(),
            // Left blank, so that it follows a change of size.
            win: if win == Rules::usual_win(size) { String::new() } else { win.to_string() },
        }
    }
}

impl SettingsQuery {
    pub fn parse(&self) -> Result<Settings, BadSetting> {
        let (usual, rules) = (Settings::default(), self.rules()?);
        let numbered = self.level.trim().parse().ok().and_then(Difficulty::numbered);
        let level = numbered.or(keyword(&self.level, usual.level));
        Ok(Settings {
            opponent: keyword(&self.opponent, usual.opponent).ok_or(BadSetting::Opponent)?,
            level: level.ok_or(BadSetting::Level)?.on(rules),
            first: keyword(&self.first, usual.first).ok_or(BadSetting::First)?,
            side: keyword(&self.side, usual.side).ok_or(BadSetting::Side)?,
            opening: keyword(&self.opening, usual.opening)
                .filter(|opening| opening.suits(rules))
                .ok_or(BadSetting::Opening)?,
            rules,
        })
    }

    fn rules(&self) -> Result<Rules, BadSetting> {
        let variant = keyword(&self.variant.replace(['è', 'È'], "e"), VariantKind::default())
            .ok_or(BadSetting::Variant)?;
        if let Some(rules) = Rules::fixed(variant) {
            let is_typed =
                !self.size_was.is_empty() && !["", &self.size_was].contains(&self.size.trim());
            return match is_typed && self.size() != Some(rules.size()) {
                true => Err(BadSetting::FixedSize(rules)),
                false => Ok(rules),
            };
        }
        let size =
            self.size().filter(|size| Rules::SIZES.contains(size)).ok_or(BadSetting::Size)?;
        number(&self.win, Rules::usual_win(size))
            .and_then(|win| Rules::of_kind(variant, size, win))
            .ok_or(BadSetting::Win { size })
    }

    fn size(&self) -> Option<usize> {
        // People write a size as 15x15, too.
        let side = match self.size.split_once(['x', 'X', '×']) {
            Some((across, down)) if across.trim() == down.trim() && !down.trim().is_empty() => down,
            _ => &self.size,
        };
        number(side, Rules::default().size())
    }
}

impl Settings {
    /// The name and value of each setting that is not the default.
    pub fn to_query(self) -> Vec<(&'static str, String)> {
        let (usual, variant) = (Self::default(), self.rules.kind());
        let (size, win) = self.rules.chosen_shape().unwrap_or((3, 3));
        let pairs: [(bool, &str, &dyn ToString); 8] = [
            (self.opponent != usual.opponent, "opponent", &self.opponent.word()),
            (self.level != usual.level, "level", &self.level.word()),
            (self.first != usual.first, "first", &self.first.word()),
            (self.side != usual.side, "side", &self.side.word()),
            (variant != usual.rules.kind(), "variant", &variant.word()),
            (size != usual.rules.size(), "size", &size),
            (win != Rules::usual_win(size), "win", &win),
            (self.opening != usual.opening, "opening", &self.opening.word()),
        ];
        let changed = pairs.into_iter().filter(|&(is_changed, ..)| is_changed);
        changed.map(|(_, name, value)| (name, value.to_string())).collect()
    }
}

fn number(text: &str, default: usize) -> Option<usize> {
    match text.trim() {
        "" => Some(default),
        text => text.chars().map(fold_to_ascii).collect::<String>().parse().ok(),
    }
}

fn keyword<K: Keyword>(text: &str, default: K) -> Option<K> {
    match text.trim() {
        "" => Some(default),
        text => K::from_word(text),
    }
}
