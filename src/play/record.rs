//! The stored form of games: fields joined by dots, so that a cookie needs no escaping.
//! docs/architecture.md gives the format. A released format must stay readable.

use std::{
    fmt::Write,
    str::{FromStr, Split},
};

use super::{
    Event, Id, Keyword, LocalPlay, Match, Preset, Score, Seats, Settings, Setup, keyword::keywords,
    local::Shelved, score::Scoring,
};
use crate::rules::{Game, Level, Mark, Rules, Square};

/// The first field of every record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    One,
    /// Adds the visitor's side, the shelved game and the levels beaten.
    Two,
}

keywords!(Format { One => "1", Two => "2" });

impl Format {
    /// The only one that is written.
    const LATEST: Self = Self::Two;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the record is damaged or of an unknown format")]
pub struct BadRecord;

/// What is left to read of a record, and the format that it is in.
pub struct Fields<'a> {
    format: Format,
    rest: Split<'a, [char; 1]>,
}

impl<'a> Fields<'a> {
    fn of(record: &'a str) -> Option<Self> {
        let mut rest = record.split(['.']);
        Some(Self { format: Format::from_word(rest.next()?)?, rest })
    }

    fn next(&mut self) -> Option<&'a str> {
        self.rest.next()
    }

    /// Reads what a format added. Earlier records lack it, and mean `before`.
    fn since<R: Record>(&mut self, added: Format, before: R) -> Option<R> {
        if self.format < added { Some(before) } else { R::read(self) }
    }
}

pub trait Record: Sized {
    /// Appends fields, each with a dot in front.
    fn write(&self, out: &mut String);

    fn read(fields: &mut Fields<'_>) -> Option<Self>;

    fn to_record(&self) -> String {
        let mut out = String::with_capacity(192);
        out.push_str(Format::LATEST.word());
        self.write(&mut out);
        out
    }

    fn from_record(text: &str) -> Result<Self, BadRecord> {
        let mut fields = Fields::of(text).ok_or(BadRecord)?;
        Self::read(&mut fields).filter(|_| fields.next().is_none()).ok_or(BadRecord)
    }
}

fn write_number(number: u64, out: &mut String) {
    write!(out, ".{number}").expect("a string takes any text");
}

fn read_number<N: FromStr>(fields: &mut Fields<'_>) -> Option<N> {
    fields.next()?.parse().ok()
}

impl<K: Keyword> Record for K {
    fn write(&self, out: &mut String) {
        out.push('.');
        out.push_str(self.word());
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Self::from_word(fields.next()?)
    }
}

/// An empty field is none.
impl<K: Keyword> Record for Option<K> {
    fn write(&self, out: &mut String) {
        out.push('.');
        out.push_str(self.map_or("", K::word));
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        match fields.next()? {
            "" => Some(None),
            word => K::from_word(word).map(Some),
        }
    }
}

keywords!(Scoring { Counts => "counts", Cleared => "cleared", Practice => "practice" });
keywords!(Event {
    Played => "play",
    Started => "start",
    Undid => "undo",
    Redid => "redo",
    ResetScore => "reset",
    Resumed => "resume",
    Joined => "join",
    Resigned => "resign",
    OfferedRematch => "offer",
    Rematched => "rematch",
});

impl Record for Option<Id> {
    fn write(&self, out: &mut String) {
        out.push('.');
        out.push_str(self.as_ref().map_or("", Id::as_str));
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        match fields.next()? {
            "" => Some(None),
            id => id.parse().ok().map(Some),
        }
    }
}

impl Record for Option<Seats> {
    fn write(&self, out: &mut String) {
        self.map(|seats| seats.x).write(out);
        if let Some(seats) = self {
            seats.o.write(out);
            seats.resigned.write(out);
            seats.wants_rematch.write(out);
        }
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let Some(x) = Record::read(fields)? else { return Some(None) };
        Some(Some(Seats {
            x,
            o: Record::read(fields)?,
            resigned: Record::read(fields)?,
            wants_rematch: Record::read(fields)?,
        }))
    }
}

impl Record for Score {
    fn write(&self, out: &mut String) {
        for tally in [self.x, self.o, self.draws] {
            write_number(tally.into(), out);
        }
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Self { x: read_number(fields)?, o: read_number(fields)?, draws: read_number(fields)? })
    }
}

impl Record for Settings {
    fn write(&self, out: &mut String) {
        self.opponent.write(out);
        self.level.write(out);
        self.first.write(out);
        self.side.write(out);
        self.rules.variant().write(out);
        write_number(self.rules.size() as u64, out);
        write_number(self.rules.win() as u64, out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Self {
            opponent: Record::read(fields)?,
            level: Record::read(fields)?,
            first: Record::read(fields)?,
            side: fields.since(Format::Two, Mark::X)?,
            rules: Rules::new(Record::read(fields)?, read_number(fields)?, read_number(fields)?)?,
        })
    }
}

/// A move is two letters, column then row, so that a full 19×19 game fits a cookie.
fn write_game(game: &Game, out: &mut String) {
    game.starter().write(out);
    out.push('.');
    for square in game.moves() {
        out.extend([square.col(), square.row()].map(|line| char::from(b'a' + line as u8)));
    }
    write_number(game.cursor() as u64, out);
}

fn read_game(rules: Rules, fields: &mut Fields<'_>) -> Option<Game> {
    let starter = Mark::read(fields)?;
    let line = |letter: u8| -> usize { letter.wrapping_sub(b'a').into() };
    let moves = fields.next()?.as_bytes().chunks(2).map(|pair| match *pair {
        [col, row] => Square::new(line(col), line(row)),
        _ => None,
    });
    let mut game = Game::replay(rules, starter, moves.collect::<Option<_>>()?).ok()?;
    game.seek(read_number(fields).filter(|&cursor| cursor <= game.moves().len())?);
    Some(game)
}

impl Record for Setup {
    fn write(&self, out: &mut String) {
        self.settings.write(out);
        write_game(&self.game, out);
        if self.is_practice { Scoring::Practice } else { Scoring::Counts }.write(out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let settings = Settings::read(fields)?;
        let game = read_game(settings.rules, fields)?;
        let is_practice = Scoring::read(fields)? == Scoring::Practice;
        // Forms carry this unsigned, so one that counts may hold only the computer's opening.
        (is_practice || game.moves().len() <= 1).then_some(Self { settings, game, is_practice })
    }
}

impl Record for Match {
    fn write(&self, out: &mut String) {
        write_number(self.version, out);
        self.settings.write(out);
        write_game(&self.game, out);
        self.earlier.write(out);
        self.scoring.write(out);
        self.event.write(out);
        self.seats.write(out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let version = read_number(fields)?;
        let settings = Settings::read(fields)?;
        Some(Self {
            version,
            settings,
            game: read_game(settings.rules, fields)?,
            earlier: Record::read(fields)?,
            scoring: Record::read(fields)?,
            event: Record::read(fields)?,
            seats: Record::read(fields)?,
        })
    }
}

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

impl Record for (Preset, Level) {
    fn write(&self, out: &mut String) {
        self.0.write(out);
        self.1.write(out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some((Record::read(fields)?, Record::read(fields)?))
    }
}

/// A count, then that many items.
impl<R: Record> Record for Vec<R> {
    fn write(&self, out: &mut String) {
        write_number(self.len() as u64, out);
        self.iter().for_each(|item| item.write(out));
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        (0..read_number::<usize>(fields)?).map(|_| R::read(fields)).collect()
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
