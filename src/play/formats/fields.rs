//! Reads fields that are joined by dots, in any format.

use std::{
    ops::RangeInclusive,
    str::{FromStr, Split},
};

use super::packed_moves;
use crate::{
    play::{Keyword, Match, Score, Settings, local::Practice},
    rules::{Game, Mark, Opening, Rules, Square},
};

/// What is left to read. Each method takes the next field or fields, and gives None on a bad one.
pub struct Fields<'a> {
    pub format: u8,
    rest: Split<'a, char>,
}

impl<'a> Fields<'a> {
    /// None if the format is none of these, or if `read` fails or leaves a field over.
    pub fn read_whole<T>(
        text: &'a str,
        formats: RangeInclusive<u8>,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let mut rest = text.split('.');
        let format = rest.next()?.parse().ok().filter(|format| formats.contains(format))?;
        let mut fields = Self { format, rest };
        read(&mut fields).filter(|_| fields.text().is_none())
    }

    pub fn text(&mut self) -> Option<&'a str> {
        self.rest.next()
    }

    pub fn number<N: FromStr>(&mut self) -> Option<N> {
        self.text()?.parse().ok()
    }

    pub fn count(&mut self) -> Option<u64> {
        self.number()
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.count().map(|flag| flag != 0)
    }

    pub fn keyword<K: Keyword>(&mut self) -> Option<K> {
        K::from_word(self.text()?)
    }

    /// One empty field stands for nothing.
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        match self.rest.clone().next()? {
            "" => self.text().map(|_| None),
            _ => read(self).map(Some),
        }
    }

    /// A count, then that many items.
    pub fn list<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.count()?).map(|_| read(self)).collect()
    }

    pub fn score(&mut self) -> Option<Score> {
        Some(Score { x: self.number()?, o: self.number()?, draws: self.number()? })
    }

    pub fn settings(&mut self) -> Option<Settings> {
        let settings = Settings {
            opponent: self.keyword()?,
            level: self.keyword()?,
            first: self.keyword()?,
            side: if self.format >= 2 { self.keyword()? } else { Mark::X },
            rules: self.rules()?,
            opening: if self.format >= 4 {
                self.optional(Self::keyword)?.unwrap_or_default()
            } else {
                Opening::Free
            },
        };
        settings.opening.suits(settings.rules).then_some(settings)
    }

    pub fn rules(&mut self) -> Option<Rules> {
        Rules::of_kind(self.keyword()?, self.number()?, self.number()?)
    }

    pub fn practice(&mut self) -> Option<Practice> {
        Some(Practice { own_settings: self.settings()?, start: self.number()? })
    }

    pub fn game(&mut self, Settings { rules, opening, .. }: Settings) -> Option<Game> {
        let starter = self.keyword()?;
        let moves = match self.format {
            ..=2 => letter_pairs(self.text()?)?,
            _ => packed_moves::unpack(self.text()?)?,
        };
        let mut game = match opening {
            Opening::Free => Game::replay(rules, starter, moves).ok()?,
            Opening::Swap2 => Game::replay_swap2(rules, &moves, &self.list(Self::keyword)?)?,
        };
        game.seek(self.number().filter(|&steps| steps <= game.step_count())?);
        Some(game)
    }

    pub fn match_state(&mut self) -> Option<Match> {
        let (version, settings) = (self.count()?, self.settings()?);
        let mut current = Match::new(version, settings, self.game(settings)?, self.score()?);
        current.scoring = self.keyword()?;
        Some(current)
    }
}

/// A letter for each move's column, then one for its row.
fn letter_pairs(text: &str) -> Option<Vec<Square>> {
    let line = |letter: u8| -> usize { letter.wrapping_sub(b'a').into() };
    let square = |pair: &[u8]| match *pair {
        [col, row] => Square::new(line(col), line(row)),
        _ => None,
    };
    text.as_bytes().chunks(2).map(square).collect()
}
