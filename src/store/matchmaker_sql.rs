//! The SQL of rooms and queues. A change locks the row, and commits it together with the matches that it
//! makes or ends, so that on any number of servers nobody is paired twice or with a game that is not there.

use sqlx::{AssertSqlSafe, Connection};

use super::{
    StoreError,
    database::{Database, change, placeholders, read, seconds},
    notifications::CHANNEL,
    rows::{self, MatchRow, write_rows},
};
use crate::play::{
    Id, Row,
    matchmaking::{MatchFilter, Matches, Matchmaker, Request},
};

/// Reads the matches that a filter names. It is a macro because each database's query has a type of its own.
macro_rules! select_matches {
    ($filter:expr, $suffix:expr, $executor:expr) => {
        match select_statement($filter) {
            (_, []) => Matches::default(),
            (sql, ids) => {
                let query = sqlx::query_as(AssertSqlSafe(sql + $suffix));
                let query = ids.iter().fold(query, |query, id| query.bind(id.as_str()));
                let query = match $filter {
                    MatchFilter::WithIds(_) => query,
                    MatchFilter::OfPlayers { changed_since, .. } => {
                        query.bind(seconds(*changed_since))
                    }
                };
                read_matches(query.fetch_all($executor).await?)?
            }
        }
    };
}

pub struct Committed<M: Matchmaker> {
    pub after: M,
    /// The id and the new version of each match that changed.
    pub versions: Vec<(Id, u64)>,
    /// One for each request.
    pub outcomes: Vec<M::Outcome>,
}

pub async fn create(
    database: &Database,
    new: &impl Matchmaker,
    now: u64,
) -> Result<(), StoreError> {
    let sql = "INSERT INTO rooms (id, record, version, changed) VALUES ($1, $2, 1, $3) ON CONFLICT DO NOTHING";
    let created = change!(database, |connection| {
        let query = sqlx::query(sql).bind(new.id().to_string()).bind(new.to_row());
        query.bind(seconds(now)).execute(connection).await.map(drop)
    });
    created.await.map_err(StoreError::with_nothing_stored)
}

pub async fn load<M: Matchmaker>(database: &Database, id: Id) -> Result<Option<M>, StoreError> {
    let sql = "SELECT record FROM rooms WHERE id = $1";
    let record: Option<String> = read!(database, |connection| {
        sqlx::query_scalar(sql).bind(id.as_str()).fetch_optional(connection).await
    })
    .await?;
    record.as_deref().map(rows::parse).transpose()
}

/// Those of them that exist, in any order.
pub async fn load_all<M: Matchmaker>(
    database: &Database,
    ids: &[Id],
) -> Result<Vec<M>, StoreError> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let sql = format!("SELECT record FROM rooms WHERE id IN ({})", placeholders(0, ids.len()));
    let records: Vec<String> = read!(database, |connection| {
        let query = sqlx::query_scalar(AssertSqlSafe(sql.as_str()));
        ids.iter().fold(query, |query, id| query.bind(id.as_str())).fetch_all(connection).await
    })
    .await?;
    records.iter().map(|record| rows::parse(record)).collect()
}

pub async fn load_matches(
    database: &Database,
    filter: &MatchFilter,
) -> Result<Matches, StoreError> {
    read!(database, |connection| Ok(select_matches!(filter, "", connection))).await
}

/// Carries out the requests in order, in one transaction. None if there is no such row.
pub async fn commit<M: Matchmaker>(
    database: &Database,
    id: Id,
    requests: Vec<Request<M::Action>>,
    now: u64,
) -> Result<Option<Committed<M>>, StoreError> {
    let lock = "UPDATE rooms SET version = version WHERE id = $1 RETURNING record";
    let save = "UPDATE rooms SET record = $2, version = $3, changed = $4 WHERE id = $1";
    // SQLite has one writer. PostgreSQL must lock the games too, in the order in which moves do.
    let (lock_games, notify) = match database {
        Database::Sqlite { .. } => ("", String::new()),
        Database::Postgres { .. } => (
            r#" ORDER BY id COLLATE "C" FOR UPDATE"#,
            format!(" RETURNING pg_notify('{CHANNEL}', id || ' ' || version)"),
        ),
    };
    let mut is_sent = false;
    let changed = change!(database, |connection| {
        let mut transaction = connection.begin().await?;
        let record = sqlx::query_scalar(lock).bind(id.as_str()).fetch_optional(&mut *transaction);
        let Some(before) = record.await?.map(read_row::<M>).transpose()? else {
            return transaction.rollback().await.map(|()| None);
        };
        let filter = before.matches_needed(&requests);
        let matches = select_matches!(&filter, lock_games, &mut *transaction);
        let (committed, rows) = apply_all(before.clone(), matches, requests, now).await?;
        if !rows.is_empty() {
            write_rows!(database, rows).fetch_all(&mut *transaction).await?;
        }
        if committed.after != before {
            let query = sqlx::query(AssertSqlSafe([save, &notify].concat())).bind(id.as_str());
            let query = query.bind(committed.after.to_row()).bind(committed.after.version() as i64);
            query.bind(seconds(now)).execute(&mut *transaction).await?;
        }
        is_sent = true;
        transaction.commit().await?;
        Ok(Some(committed))
    });
    changed.await.map_err(|why| if is_sent { why } else { why.with_nothing_stored() })
}

/// Also gives the rows of the matches that changed. It takes a thread of its own, since pairing a large room
/// late in a tournament is a search.
async fn apply_all<M: Matchmaker>(
    mut after: M,
    before: Matches,
    requests: Vec<Request<M::Action>>,
    now: u64,
) -> sqlx::Result<(Committed<M>, Vec<MatchRow>)> {
    let applying = tokio::task::spawn_blocking(move || {
        let mut matches = before.clone();
        let outcomes = requests.iter().map(|request| after.apply(&mut matches, request)).collect();
        let changed = matches.0.iter().filter(|found| !before.0.contains(found));
        let rows: Vec<MatchRow> =
            changed.map(|(id, online)| MatchRow::of(*id, online, now)).collect();
        let versions = rows.iter().map(|row| (row.id, row.version)).collect();
        (Committed { after, versions, outcomes }, rows)
    });
    applying.await.map_err(|error| sqlx::Error::Io(error.into()))
}

/// The statement, and the ids that fill its first placeholders.
fn select_statement(filter: &MatchFilter) -> (String, &[Id]) {
    let (MatchFilter::WithIds(ids) | MatchFilter::OfPlayers { players: ids, .. }) = filter;
    let list = placeholders(0, ids.len());
    let condition = match filter {
        MatchFilter::WithIds(_) => format!("id IN ({list})"),
        MatchFilter::OfPlayers { .. } => {
            // The sum keeps the database from choosing the index on `changed` over those on the players.
            format!(
                "(player_x IN ({list}) OR player_o IN ({list})) AND changed + 0 >= ${}",
                ids.len() + 1
            )
        }
    };
    (format!("SELECT id, record FROM games WHERE {condition}"), ids)
}

fn read_matches(found: Vec<(String, String)>) -> Result<Matches, sqlx::Error> {
    let read = |(id, record): (String, String)| {
        Ok((id.parse().map_err(|()| damaged())?, read_row(record)?))
    };
    found.into_iter().map(read).collect::<Result<_, _>>().map(Matches)
}

fn read_row<R: Row>(record: String) -> Result<R, sqlx::Error> {
    rows::parse(&record).map_err(|_| damaged())
}

fn damaged() -> sqlx::Error {
    sqlx::Error::Decode(Box::new(StoreError::Damaged))
}
