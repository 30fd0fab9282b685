//! Matches as rows, and the statement that writes many at once.

use super::{
    StoreError,
    connection::{ResultRow, Value},
    database::{Database, placeholders, seconds},
    notifications::CHANNEL,
    watches::Change,
};
use crate::play::{
    Id, Row,
    online::{OnlineMatch, RoomGame},
};

const COLUMNS: [&str; 13] = [
    "id",
    "record",
    "version",
    "finished",
    "played",
    "room",
    "tournament",
    "round",
    "changed",
    "player_x",
    "player_o",
    "former_x",
    "former_o",
];
const VISITOR_COLUMNS: &str = "player_x, player_o, former_x, former_o";

pub struct MatchRow {
    pub id: Id,
    record: String,
    version: u64,
    is_finished: bool,
    was_played: bool,
    room_game: Option<RoomGame>,
    changed: u64,
    /// Who holds X and O, and who last did.
    visitors: [Option<Id>; 4],
}

impl MatchRow {
    pub fn of(id: Id, online: &OnlineMatch, now: u64) -> Self {
        let (seats, [x, o]) = (&online.seats, online.seats.history);
        Self {
            id,
            record: online.to_row(),
            version: online.version(),
            is_finished: online.is_finished(),
            was_played: online.was_played,
            room_game: online.room_game(),
            changed: seconds(now),
            visitors: [Some(seats.x), seats.o, x.last_holder, o.last_holder],
        }
    }

    pub fn change(&self) -> Change {
        let visitors = self.visitors.into_iter().flatten().collect();
        Change { row: self.id, version: self.version, visitors }
    }

    fn values(&self) -> impl Iterator<Item = Value> {
        let own = [
            self.id.into(),
            self.record.clone().into(),
            self.version.into(),
            Value::Flag(self.is_finished),
            Value::Flag(self.was_played),
            self.room_game.map(|game| game.code.id()).into(),
            self.room_game.map_or(0, |game| game.tournament as u64).into(),
            self.room_game.map_or(0, |game| game.round as u64).into(),
            self.changed.into(),
        ];
        own.into_iter().chain(self.visitors.map(Value::from))
    }
}

pub fn parse<R: Row>(record: &str) -> Result<R, StoreError> {
    let damaged =
        || StoreError::Damaged.report(&"a stored record is damaged or from a later version");
    R::from_row(record).ok_or_else(damaged)
}

/// From a row that begins with a match's id and its record.
pub fn parse_match(row: &ResultRow) -> Result<(Id, OnlineMatch), StoreError> {
    Ok((row.text(0).parse().map_err(|()| StoreError::Damaged)?, parse(row.text(1))?))
}

/// The statement that writes those rows that are new or ahead of the stored ones, and gives their ids.
pub fn upsert(database: &Database, rows: &[&MatchRow]) -> (String, Vec<Value>) {
    let row = |index: usize| format!("({})", placeholders(index * COLUMNS.len(), COLUMNS.len()));
    let list = (0..rows.len()).map(row).collect::<Vec<String>>().join(", ");
    let columns = COLUMNS.join(", ");
    let updates = COLUMNS.map(|column| format!("{column} = excluded.{column}"))[1..].join(", ");
    let mut sql = format!(
        "INSERT INTO games ({columns}) VALUES {list} ON CONFLICT (id) DO UPDATE SET {updates} \
         WHERE games.version < excluded.version RETURNING id"
    );
    // In the same statement, so that the servers hear of exactly what is committed.
    if database.is_postgres() {
        sql += &format!(", pg_notify('{CHANNEL}', concat_ws(' ', id, version, {VISITOR_COLUMNS}))");
    }
    (sql, rows.iter().flat_map(|row| row.values()).collect())
}
