//! Rooms, and what their games hold of them.

use super::{Fields, Record, read_number, write_number, write_text};
use crate::play::{
    Badge, Clock, Code, Guest, Host, Id, Pairing, Room, RoomNews, Stage, Table, keywords,
};

keywords!(Stage { Resting => "rest", Playing => "play", Closed => "closed" });
keywords!(RoomNews { Nothing => "play", RoundOver => "over", NextRound => "next", Closed => "closed" });

/// It is the end of a match's record, and a game between friends has nothing there.
impl Record for Option<Pairing> {
    fn write(&self, out: &mut String) {
        match self {
            None => {}
            Some(Pairing::Strangers(clock)) => {
                write_text("strangers", out);
                write_number(clock.is_extended.into(), out);
                write_number(clock.since, out);
            }
            Some(Pairing::Room(table)) => {
                write_text("room", out);
                table.write(out);
            }
        }
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(match fields.next() {
            None => None,
            Some("strangers") => Some(Pairing::Strangers(Clock {
                is_extended: read_flag(fields)?,
                since: read_number(fields)?,
            })),
            Some("room") => Some(Pairing::Room(Record::read(fields)?)),
            Some(_) => return None,
        })
    }
}

impl Record for Table {
    fn write(&self, out: &mut String) {
        self.code.write(out);
        write_number(self.round as u64, out);
        self.badges.iter().for_each(|badge| badge.write(out));
        self.first_result.write(out);
        self.news.write(out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Self {
            code: Record::read(fields)?,
            round: read_number(fields)?,
            badges: [Record::read(fields)?, Record::read(fields)?],
            first_result: Record::read(fields)?,
            news: Record::read(fields)?,
        })
    }
}

impl Record for Room {
    fn write(&self, out: &mut String) {
        write_number(self.version, out);
        self.game.write(out);
        self.host.write(out);
        self.guests.write(out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Self {
            version: read_number(fields)?,
            game: Record::read(fields)?,
            host: Record::read(fields)?,
            guests: Record::read(fields)?,
        })
    }
}

/// It starts with the host's id, which is empty in the queue.
impl Record for Option<Host> {
    fn write(&self, out: &mut String) {
        self.as_ref().map(|host| host.id).write(out);
        if let Some(host) = self {
            host.code.write(out);
            host.stage.write(out);
            write_number(host.round as u64, out);
            write_number(host.is_locked.into(), out);
            host.removed.write(out);
            Some(host.next_badge).write(out);
        }
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let Some(id) = Record::read(fields)? else { return Some(None) };
        Some(Some(Host {
            id,
            code: Record::read(fields)?,
            stage: Record::read(fields)?,
            round: read_number(fields)?,
            is_locked: read_flag(fields)?,
            removed: Record::read(fields)?,
            next_badge: Badge::numbered(read_number(fields)?)?,
        }))
    }
}

impl Record for Guest {
    fn write(&self, out: &mut String) {
        self.id.write(out);
        Some(self.badge).write(out);
        self.game.write(out);
        write_text(&self.balance.to_string(), out);
        for number in [self.points as u64, self.met, self.byes as u64, self.present_until] {
            write_number(number, out);
        }
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Self {
            id: Record::read(fields)?,
            badge: Badge::numbered(read_number(fields)?)?,
            game: Record::read(fields)?,
            balance: read_number(fields)?,
            points: read_number(fields)?,
            met: read_number(fields)?,
            byes: read_number(fields)?,
            present_until: read_number(fields)?,
        })
    }
}

impl Record for Option<Badge> {
    fn write(&self, out: &mut String) {
        write_text(&self.map(|badge| badge.number().to_string()).unwrap_or_default(), out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        match fields.next()? {
            "" => Some(None),
            number => Badge::numbered(number.parse().ok()?).map(Some),
        }
    }
}

impl Record for Code {
    fn write(&self, out: &mut String) {
        write_text(self.as_str(), out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        fields.next()?.parse().ok()
    }
}

impl Record for Id {
    fn write(&self, out: &mut String) {
        write_text(self.as_str(), out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        fields.next()?.parse().ok()
    }
}

fn read_flag(fields: &mut Fields<'_>) -> Option<bool> {
    read_number(fields).map(|flag: u8| flag != 0)
}
