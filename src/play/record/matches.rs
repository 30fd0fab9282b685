use super::{Fields, Format, Record, read_number, seats, write_number};
use crate::{
    play::{Event, Match, Score, Settings, Setup, keyword::keywords, score::Scoring},
    rules::{Game, Mark, Rules, Square},
};

keywords!(Scoring { Counts => "counts", Cleared => "cleared", Practice => "practice" });
keywords!(Event {
    Played => "play",
    Started => "start",
    Undid => "undo",
    Redid => "redo",
    ResetScore => "reset",
    Resumed => "resume",
    Joined => "join",
    Paired => "pair",
    EndedEarly => "resign",
    OfferedRematch => "offer",
    Rematched => "rematch",
    DeclinedRematch(Mark::X) => "x-declined",
    DeclinedRematch(Mark::O) => "o-declined",
    Cancelled => "cancel",
    AskedSeat => "ask",
    RefusedSeat(Mark::X) => "x-kept",
    RefusedSeat(Mark::O) => "o-kept",
    MovedSeat(Mark::X) => "x-moved",
    MovedSeat(Mark::O) => "o-moved",
    GotMoreTime => "time",
    RoomChanged => "room",
});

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
        self.rules.kind().write(out);
        write_number(self.rules.size() as u64, out);
        write_number(self.rules.win() as u64, out);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Self> {
        Some(Self {
            opponent: Record::read(fields)?,
            level: Record::read(fields)?,
            first: Record::read(fields)?,
            side: fields.since(Format::Two, Mark::X)?,
            rules: Rules::of_kind(
                Record::read(fields)?,
                read_number(fields)?,
                read_number(fields)?,
            )?,
        })
    }
}

/// A move is two letters, column then row, so that a full 19×19 game fits a cookie.
pub fn write_game(game: &Game, out: &mut String) {
    game.starter().write(out);
    out.push('.');
    for square in game.moves() {
        out.extend([square.col(), square.row()].map(|line| char::from(b'a' + line as u8)));
    }
    write_number(game.cursor() as u64, out);
}

pub fn read_game(rules: Rules, fields: &mut Fields<'_>) -> Option<Game> {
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
        seats::write(self.seats(), out);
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
            seats: seats::read(version, fields)?,
        })
    }
}
