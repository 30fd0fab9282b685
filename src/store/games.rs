//! The queries. Both databases take the same SQL.

use std::{
    ops::RangeInclusive,
    path::Path,
    pin::Pin,
    time::{Duration, UNIX_EPOCH},
};

use tokio::time;

use super::{
    OpenError, StoreError, Watch,
    database::{Database, PATIENCE},
    wake::{CHANNEL, Wakers},
};
use crate::play::{Event, Id, Match, Record};

/// A game that nobody has changed for this long is deleted.
pub const IDLE_DAYS: i64 = 30;
/// The same for an invitation that nobody has taken.
pub const INVITATION_DAYS: i64 = 7;
const DAY: i64 = 24 * 60 * 60;

/// Runs a query on whichever database there is, within the time that a request can wait.
macro_rules! run {
    ($store:expr, |$pool:ident| $query:expr) => {
        finish(Box::pin(async {
            match &$store.database {
                Database::Sqlite($pool) => $query,
                Database::Postgres($pool) => $query,
            }
        }))
    };
}

macro_rules! bind_match {
    ($sql:expr, $id:expr, $current:expr) => {
        sqlx::query($sql)
            .bind($id.as_str())
            .bind($current.to_record())
            .bind($current.version() as i64)
            .bind($current.seats().map(|seats| seats.x.to_string()))
            .bind($current.seats().and_then(|seats| Some(seats.o?.to_string())))
            .bind($current.is_at_rest())
            .bind(now())
            .bind(last_holder($current, 0))
            .bind(last_holder($current, 1))
    };
}

macro_rules! update {
    () => {
        "UPDATE games SET record = $2, version = $3, player_x = $4, player_o = $5, finished = $6, \
         changed = $7, former_x = $8, former_o = $9 WHERE id = $1 AND version = $3 - 1"
    };
}

/// A match in a player's list.
pub struct Listing {
    pub id: Id,
    pub current: Match,
    pub idle: Duration,
}

#[derive(Clone)]
pub struct Store {
    database: Database,
    wakers: Wakers,
}

impl Store {
    pub async fn sqlite(data_dir: &Path) -> Result<Self, OpenError> {
        Ok(Self::start(Database::sqlite(data_dir).await?).await)
    }

    pub async fn postgres(url: &str) -> Result<Self, OpenError> {
        Ok(Self::start(Database::postgres(url).await?).await)
    }

    async fn start(database: Database) -> Self {
        let store = Self { database, wakers: Wakers::default() };
        if let Database::Postgres(pool) = &store.database {
            tokio::spawn(store.wakers.clone().relay(pool.clone()));
        }
        store.delete_idle().await;
        let sweeper = store.clone();
        tokio::spawn(async move {
            loop {
                time::sleep(Duration::from_secs(60 * 60)).await;
                sweeper.delete_idle().await;
            }
        });
        store
    }

    /// Does nothing if there is a match with this id already.
    pub async fn create(&self, id: Id, current: &Match) -> Result<(), StoreError> {
        let sql = "INSERT INTO games \
                   (id, record, version, player_x, player_o, finished, changed, former_x, former_o) \
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING";
        run!(self, |pool| bind_match!(sql, id, current).execute(pool).await.map(drop)).await
    }

    pub async fn load(&self, id: Id) -> Result<Option<Match>, StoreError> {
        let sql = "SELECT record FROM games WHERE id = $1";
        let record: Option<String> =
            run!(self, |pool| sqlx::query_scalar(sql).bind(id.as_str()).fetch_optional(pool).await)
                .await?;
        record.as_deref().map(read).transpose()
    }

    /// Commits a match that is one change ahead of the stored one. Says no if another got there first.
    pub async fn save(&self, id: Id, current: &Match) -> Result<bool, StoreError> {
        if current.event() == Event::Rematched {
            self.keep_finished_game(id, current).await?;
        }
        // In a task of its own: a request is dropped when its visitor leaves, the commit is not, and
        // the opponent must still be woken.
        let saving = tokio::spawn(self.clone().commit(id, current.clone()));
        finish(Box::pin(async { saving.await.unwrap_or(Err(sqlx::Error::WorkerCrashed)) })).await
    }

    /// A finished game cannot change, so no harm is done if the rematch then fails to commit.
    async fn keep_finished_game(&self, id: Id, next: &Match) -> Result<(), StoreError> {
        let sql = "INSERT INTO earlier_games (id, number, record) \
                   SELECT id, $2, record FROM games WHERE id = $1 AND version = $3 - 1 \
                   ON CONFLICT DO NOTHING";
        let (number, version) = (next.score().games() as i64, next.version() as i64);
        run!(self, |pool| {
            let query = sqlx::query(sql).bind(id.as_str()).bind(number).bind(version);
            query.execute(pool).await.map(drop)
        })
        .await
    }

    async fn commit(self, id: Id, current: Match) -> Result<bool, sqlx::Error> {
        let rows = match &self.database {
            Database::Sqlite(pool) => {
                bind_match!(update!(), id, &current).execute(pool).await?.rows_affected()
            }
            // One statement, so that the other servers hear of exactly what is committed.
            Database::Postgres(pool) => {
                let sql = concat!(
                    "WITH saved AS (",
                    update!(),
                    " RETURNING id, version) SELECT pg_notify($10, id || ' ' || version) FROM saved"
                );
                bind_match!(sql, id, &current).bind(CHANNEL).execute(pool).await?.rows_affected()
            }
        };
        if rows == 1 {
            self.wakers.wake(id, current.version());
        }
        Ok(rows == 1)
    }

    /// The latest matches in which a visitor has a seat or has lost one: unfinished ones first.
    pub async fn matches_of(&self, visitor: Id) -> Result<Vec<Listing>, StoreError> {
        let sql = "SELECT id, record, changed FROM games \
                   WHERE player_x = $1 OR player_o = $1 OR former_x = $1 OR former_o = $1 \
                   ORDER BY finished, changed DESC LIMIT 100";
        let rows: Vec<(String, String, i64)> =
            run!(self, |pool| sqlx::query_as(sql).bind(visitor.as_str()).fetch_all(pool).await)
                .await?;
        let listing = |(id, record, changed): &(String, String, i64)| -> Option<Listing> {
            let idle = Duration::from_secs(now().saturating_sub(*changed).try_into().unwrap_or(0));
            Some(Listing { id: id.parse().ok()?, current: read(record).ok()?, idle })
        };
        Ok(rows.iter().filter_map(listing).collect())
    }

    /// The match with this tag, among those in which a visitor has a seat.
    pub async fn find_own(&self, visitor: Id, tag: Id) -> Result<Option<Id>, StoreError> {
        let sql = "SELECT id FROM games WHERE player_x = $1 OR player_o = $1 ORDER BY changed DESC LIMIT 1000";
        let ids: Vec<String> =
            run!(self, |pool| sqlx::query_scalar(sql).bind(visitor.as_str()).fetch_all(pool).await)
                .await?;
        Ok(ids.iter().filter_map(|id| id.parse().ok()).find(|id: &Id| id.tag() == tag))
    }

    /// A match as it was at the end of each of these games of its series, the latest first.
    pub async fn earlier_games(
        &self,
        id: Id,
        numbers: RangeInclusive<u64>,
    ) -> Result<Vec<Match>, StoreError> {
        let sql = "SELECT record FROM earlier_games WHERE id = $1 AND number BETWEEN $2 AND $3 ORDER BY number DESC";
        let (first, last) = (*numbers.start() as i64, *numbers.end() as i64);
        let records: Vec<String> = run!(self, |pool| {
            sqlx::query_scalar(sql).bind(id.as_str()).bind(first).bind(last).fetch_all(pool).await
        })
        .await?;
        records.iter().map(|record| read(record)).collect()
    }

    pub fn watch(&self, id: Id) -> Watch {
        self.wakers.watch(id)
    }

    async fn delete_idle(&self) {
        let sql = "DELETE FROM games WHERE changed < $1 OR (player_o IS NULL AND changed < $2)";
        let [idle, unjoined] = [IDLE_DAYS, INVITATION_DAYS].map(|days| now() - days * DAY);
        let deleted = run!(self, |pool| {
            let query = sqlx::query(sql).bind(idle).bind(unjoined);
            query.execute(pool).await.map(|done| done.rows_affected())
        });
        if let Ok(games @ 1..) = deleted.await {
            tracing::info!(games, "deleted idle games");
        }
    }

    /// Lets SQLite fold its log into the main file.
    pub async fn close(&self) {
        if let Database::Sqlite(pool) = &self.database {
            let _ = time::timeout(PATIENCE / 4, pool.close()).await;
        }
    }
}

/// The query is boxed because its state is large, and would otherwise be part of every request's.
async fn finish<T>(
    query: Pin<Box<impl Future<Output = Result<T, sqlx::Error>>>>,
) -> Result<T, StoreError> {
    let result = time::timeout(PATIENCE, query).await;
    result.unwrap_or_else(|timeout| Err(sqlx::Error::Io(timeout.into()))).map_err(|error| {
        let cause = StoreError::of(&error);
        tracing::error!(%cause, %error, "a query failed");
        cause
    })
}

fn read(record: &str) -> Result<Match, StoreError> {
    Match::from_record(record).ok().filter(|current| current.seats().is_some()).ok_or_else(|| {
        tracing::error!("a stored game is damaged or from a later version");
        StoreError::Damaged
    })
}

fn last_holder(current: &Match, seat: usize) -> Option<String> {
    Some(current.seats()?.handovers.past[seat].last_holder?.to_string())
}

fn now() -> i64 {
    UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}
