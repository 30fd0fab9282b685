//! Rooms and queues. A change locks the row, and commits it together with the matches that it makes
//! or ends, so that on any number of servers nobody is paired twice or with a game that is not there.

use sqlx::AssertSqlSafe;
use tokio::time;

use super::{
    Store, StoreError,
    database::{Database, TIMEOUT, placeholders, run, seconds},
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

impl Store {
    /// Does nothing if there is one with this id already.
    pub async fn create_matchmaker(&self, new: &impl Matchmaker) -> Result<(), StoreError> {
        let sql = "INSERT INTO rooms (id, record, version, changed) VALUES ($1, $2, 1, $3) ON CONFLICT DO NOTHING";
        run!(&self.database, |writer| {
            let query = sqlx::query(sql).bind(new.id().to_string()).bind(new.to_row());
            query.bind(seconds(self.clock.now())).execute(writer).await.map(drop)
        })
        .await
    }

    pub async fn load_matchmaker<M: Matchmaker>(&self, id: Id) -> Result<Option<M>, StoreError> {
        let sql = "SELECT record FROM rooms WHERE id = $1";
        run!(&self.database, |readers| {
            let record = sqlx::query_scalar(sql).bind(id.as_str()).fetch_optional(readers).await?;
            record.map(read_row).transpose()
        })
        .await
    }

    pub async fn load_matches(&self, filter: &MatchFilter) -> Result<Matches, StoreError> {
        run!(&self.database, |readers| Ok(select_matches!(filter, "", readers))).await
    }

    /// None if there is no such row. It runs as a task, so that a visitor who leaves cannot come
    /// between the commit and the wake-up.
    pub async fn change_matchmaker<M: Matchmaker>(
        &self,
        id: Id,
        request: Request<M::Action>,
    ) -> Result<Option<(M, M::Outcome)>, StoreError> {
        let store = self.clone();
        let change = tokio::spawn(async move {
            let lock =
                &store.row_locks[usize::from(id.as_str().as_bytes()[0]) % store.row_locks.len()];
            let _locked =
                time::timeout(TIMEOUT, lock.lock()).await.map_err(|_| StoreError::Unreachable)?;
            let Some((after, matches, outcome)) = commit::<M>(&store.database, id, request).await?
            else {
                return Ok(None);
            };
            matches.0.iter().for_each(|(id, online)| store.watches.wake(*id, online.version()));
            store.watches.wake(id, after.version());
            Ok(Some((after, outcome)))
        });
        change.await.unwrap_or(Err(StoreError::Unconfirmed))
    }
}

async fn commit<M: Matchmaker>(
    database: &Database,
    id: Id,
    request: Request<M::Action>,
) -> Result<Option<(M, Matches, M::Outcome)>, StoreError> {
    let lock = "UPDATE rooms SET version = version WHERE id = $1 RETURNING record";
    let save = "UPDATE rooms SET record = $2, version = $3, changed = $4 WHERE id = $1";
    // SQLite has one writer. PostgreSQL must lock the games too, in the order in which moves do.
    let (lock_games, notify) = match database {
        Database::Sqlite { .. } => ("", String::new()),
        Database::Postgres(_) => (
            r#" ORDER BY id COLLATE "C" FOR UPDATE"#,
            format!(" RETURNING pg_notify('{CHANNEL}', id || ' ' || version)"),
        ),
    };
    let mut is_sent = false;
    let changed = run!(database, |writer| {
        let mut transaction = writer.begin().await?;
        let record = sqlx::query_scalar(lock).bind(id.as_str()).fetch_optional(&mut *transaction);
        let Some(before) = record.await?.map(read_row::<M>).transpose()? else { return Ok(None) };
        let filter = before.matches_needed(std::slice::from_ref(&request));
        let matches_before = select_matches!(&filter, lock_games, &mut *transaction);

        let (mut after, mut matches) = (before.clone(), matches_before.clone());
        let outcome = after.apply(&mut matches, &request);
        let changed = matches.0.iter().filter(|found| !matches_before.0.contains(found));
        let rows: Vec<MatchRow> =
            changed.map(|(id, online)| MatchRow::of(*id, online, request.now)).collect();
        if !rows.is_empty() {
            write_rows!(database, rows).fetch_all(&mut *transaction).await?;
        }
        if after != before {
            let query = sqlx::query(AssertSqlSafe([save, &notify].concat())).bind(id.as_str());
            let query = query.bind(after.to_row()).bind(after.version() as i64);
            query.bind(seconds(request.now)).execute(&mut *transaction).await?;
        }
        is_sent = true;
        transaction.commit().await?;
        Ok(Some((after, matches, outcome)))
    });
    changed.await.map_err(|why| if is_sent { why.after_sending() } else { why })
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
    rows::read(&record).map_err(|_| damaged())
}

fn damaged() -> sqlx::Error {
    sqlx::Error::Decode(Box::new(StoreError::Damaged))
}
