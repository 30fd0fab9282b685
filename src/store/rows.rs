//! Matches as rows, and the statement that writes many at once.

use super::{
    StoreError,
    database::{Database, placeholders},
    relay::CHANNEL,
};
use crate::play::{Id, Match, Record};

const COLUMNS: [&str; 9] = [
    "id", "record", "version", "player_x", "player_o", "finished", "changed", "former_x",
    "former_o",
];

pub struct Row {
    pub id: Id,
    pub record: String,
    pub version: u64,
    /// X's and O's.
    pub players: [Option<String>; 2],
    pub last_holders: [Option<String>; 2],
    pub is_finished: bool,
}

impl Row {
    pub fn of(id: Id, current: &Match) -> Option<Self> {
        let seats = current.seats()?;
        Some(Self {
            id,
            record: current.to_record(),
            version: current.version(),
            players: [Some(seats.x), seats.o].map(|player| Some(player?.to_string())),
            last_holders: seats.handovers.past.map(|past| Some(past.last_holder?.to_string())),
            is_finished: current.is_at_rest(),
        })
    }
}

pub fn read(record: &str) -> Result<Match, StoreError> {
    Match::from_record(record).ok().filter(|current| current.seats().is_some()).ok_or_else(|| {
        tracing::error!("a stored game is damaged or from a later version");
        StoreError::Damaged
    })
}

/// The query that writes those rows that are new or one change ahead, and gives their ids. It is a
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
                    .bind($crate::store::database::now())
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
         WHERE games.version = excluded.version - 1 RETURNING id, version"
    );
    match database {
        Database::Sqlite { .. } => write,
        // In the same statement, so that the other servers hear of exactly what is committed.
        Database::Postgres(_) => format!(
            "WITH saved AS ({write}) SELECT id, pg_notify('{CHANNEL}', id || ' ' || version) FROM saved"
        ),
    }
}
