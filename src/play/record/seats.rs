//! What an online match holds besides the game.

use super::{Fields, Format, Record, read_number, write_number};
use crate::{
    play::{
        EarlyEnd, Seats, keywords,
        seats::{Handovers, Past, SeatRequest},
    },
    rules::Mark,
};

keywords!(EarlyEnd {
    Resigned(Mark::X) => "x",
    Resigned(Mark::O) => "o",
    TimedOut(Mark::X) => "x-silent",
    TimedOut(Mark::O) => "o-silent",
    Removed(Mark::X) => "x-removed",
    Removed(Mark::O) => "o-removed",
    Stopped => "stopped",
});

/// They start with X's player, who is empty in a local match.
pub fn write(seats: Option<&Seats>, out: &mut String) {
    seats.map(|seats| seats.x).write(out);
    if let Some(seats) = seats {
        seats.o.write(out);
        seats.early_end.write(out);
        seats.wants_rematch.write(out);
        write_number(seats.began, out);
        write_number(seats.moved, out);
        seats.handovers.write(out);
        seats.pairing.write(out);
    }
}

pub fn read(version: u64, fields: &mut Fields<'_>) -> Option<Option<Seats>> {
    let Some(x) = Record::read(fields)? else { return Some(None) };
    // Where it is not known when the board changed, every earlier page is out of date.
    let read_version = |fields: &mut Fields<'_>| -> Option<u64> {
        if fields.format < Format::Two { Some(version) } else { read_number(fields) }
    };
    Some(Some(Seats {
        x,
        o: Record::read(fields)?,
        early_end: Record::read(fields)?,
        wants_rematch: Record::read(fields)?,
        began: read_version(fields)?,
        moved: read_version(fields)?,
        handovers: fields.since(Format::Two, Handovers::default())?,
        pairing: fields.since(Format::Two, None)?,
    }))
}

impl Record for Handovers {
    fn write(&self, out: &mut String) {
        self.past.iter().for_each(|past| past.write(out));
        self.request.write(out);
        write_number(self.refusals.into(), out);
        write_number(self.quiet_until, out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Self {
            past: [Record::read(fields)?, Record::read(fields)?],
            request: Record::read(fields)?,
            refusals: read_number(fields)?,
            quiet_until: read_number(fields)?,
        })
    }
}

impl Record for Past {
    fn write(&self, out: &mut String) {
        self.last_holder.write(out);
        write_number(self.moves.into(), out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Self { last_holder: Record::read(fields)?, moves: read_number(fields)? })
    }
}

/// It starts with who asks, which is empty if nobody does.
impl Record for Option<SeatRequest> {
    fn write(&self, out: &mut String) {
        self.map(|request| request.by).write(out);
        if let Some(request) = self {
            request.side.write(out);
            write_number(request.version, out);
        }
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        let Some(by) = Record::read(fields)? else { return Some(None) };
        Some(Some(SeatRequest { by, side: Record::read(fields)?, version: read_number(fields)? }))
    }
}
