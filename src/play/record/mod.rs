//! The stored form of games: fields joined by dots, so that a cookie needs no escaping.
//! docs/architecture.md gives the format. A released format must stay readable.

mod local;
mod matches;
mod rooms;
mod seats;

use std::{
    fmt::Write,
    str::{FromStr, Split},
};

use super::{Id, Keyword, keyword::keywords};

/// The first field of every record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    One,
    /// Adds the visitor's side, the shelved game, the levels beaten, seats that can move, and rooms.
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

fn write_text(text: &str, out: &mut String) {
    out.push('.');
    out.push_str(text);
}

fn write_number(number: u64, out: &mut String) {
    write!(out, ".{number}").expect("a string takes any text");
}

fn read_number<N: FromStr>(fields: &mut Fields<'_>) -> Option<N> {
    fields.next()?.parse().ok()
}

impl<K: Keyword> Record for K {
    fn write(&self, out: &mut String) {
        write_text(self.word(), out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Self::from_word(fields.next()?)
    }
}

/// An empty field is none.
impl<K: Keyword> Record for Option<K> {
    fn write(&self, out: &mut String) {
        write_text(self.map_or("", K::word), out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        match fields.next()? {
            "" => Some(None),
            word => K::from_word(word).map(Some),
        }
    }
}

impl Record for Option<Id> {
    fn write(&self, out: &mut String) {
        write_text(self.as_ref().map_or("", Id::as_str), out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        match fields.next()? {
            "" => Some(None),
            id => id.parse().ok().map(Some),
        }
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
