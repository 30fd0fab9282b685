//! Matches as rows, and the statement that writes many at once.

use super::{
    StoreError,
    database::{Database, placeholders, seconds},
    notifications::CHANNEL,
};
use crate::play::{Id, Row, online::OnlineMatch};

const COLUMNS: [&str; 9] = [
    "id", "record", "version", "player_x", "player_o", "finished", "changed", "former_x",
    "former_o",
];

pub struct MatchRow {
    pub id: Id,
    pub record: String,
    pub version: u64,
    /// X's and O's.
    pub players: [Option<String>; 2],
    pub last_holders: [Option<String>; 2],
    pub is_finished: bool,
    pub changed: i64,
}

impl MatchRow {
    pub fn of(id: Id, online: &OnlineMatch, now: u64) -> Self {
        let seats = &online.seats;
        Self {
            id,
            record: online.to_row(),
            version: online.version(),
            players: [Some(seats.x), seats.o].map(|player| Some(player?.to_string())),
            last_holders: seats.history.map(|seat| Some(seat.last_holder?.to_string())),
            is_finished: online.is_finished(),
            changed: seconds(now),
        }
    }
}

pub fn parse<R: Row>(record: &str) -> Result<R, StoreError> {
    R::from_row(record).ok_or_else(|| {
        tracing::error!("a stored record is damaged or from a later version");
        StoreError::Damaged
    })
}

/// The query that writes those rows that are new or ahead of the stored ones, and gives their ids. It is a
/// macro because each database's query has a type of its own.
macro_rules! write_rows {
    ($database:expr, $rows:expr) => {{
        let sql = $crate::store::rows::statement($database, $rows.len());
        $rows.iter().fold(
            sqlx::query_scalar::<_, String>(sqlx::AssertSqlSafe(sql)),
            |query, row| {
                query
                    .bind(row.id.as_str())
                    .bind(&row.record)
                    .bind(row.version as i64)
                    .bind(&row.players[0])
                    .bind(&row.players[1])
                    .bind(row.is_finished)
                    .bind(row.changed)
                    .bind(&row.last_holders[0])
                    .bind(&row.last_holders[1])
            },
        )
    }};
}
pub(super) use write_rows;

pub fn statement(database: &Database, matches: usize) -> String {
    let row = |index: usize| format!("({})", placeholders(index * COLUMNS.len(), COLUMNS.len()));
    let rows = (0..matches).map(row).collect::<Vec<String>>().join(", ");
    let columns = COLUMNS.join(", ");
    let updates = COLUMNS.map(|column| format!("{column} = excluded.{column}"))[1..].join(", ");
    let write = format!(
        "INSERT INTO games ({columns}) VALUES {rows} ON CONFLICT (id) DO UPDATE SET {updates} \
         WHERE games.version < excluded.version RETURNING id, version"
    );
    match database {
        Database::Sqlite { .. } => write,
        // In the same statement, so that the other servers hear of exactly what is committed.
        Database::Postgres { .. } => format!(
            "WITH saved AS ({write}) SELECT id, pg_notify('{CHANNEL}', id || ' ' || version) FROM saved"
        ),
    }
}
