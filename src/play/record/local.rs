//! What the cookie holds besides the match.

use super::{
    Fields, Format, Record,
    matches::{read_game, write_game},
    read_number, write_number,
};
use crate::{
    play::{LocalPlay, Preset, Settings, local::Shelved},
    rules::Difficulty,
};

/// It starts with its scoring, which is empty if there is no game.
impl Record for Option<Shelved> {
    fn write(&self, out: &mut String) {
        self.as_ref().map(|shelved| shelved.scoring).write(out);
        if let Some(shelved) = self {
            shelved.settings.write(out);
            write_game(&shelved.game, out);
        }
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let Some(scoring) = Record::read(fields)? else { return Some(None) };
        let settings = Settings::read(fields)?;
        Some(Some(Shelved { settings, game: read_game(settings.rules, fields)?, scoring }))
    }
}

impl Record for (Preset, Difficulty) {
    fn write(&self, out: &mut String) {
        self.0.write(out);
        self.1.write(out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some((Record::read(fields)?, Record::read(fields)?))
    }
}

impl Record for LocalPlay {
    fn write(&self, out: &mut String) {
        self.current.write(out);
        write_number(self.began, out);
        self.other_score.write(out);
        self.last_outcome.write(out);
        self.shelved.write(out);
        self.beaten.write(out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Self {
            current: Record::read(fields)?,
            began: read_number(fields)?,
            other_score: Record::read(fields)?,
            last_outcome: Record::read(fields)?,
            shelved: fields.since(Format::Two, None)?,
            beaten: fields.since(Format::Two, Vec::new())?,
        })
    }
}
