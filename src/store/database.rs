//! Either database, and how a query is run on it.

use std::{
    fs::File,
    pin::Pin,
    sync::Arc,
    time::{Duration, UNIX_EPOCH},
};

use sqlx::{PgPool, SqlitePool};
use tokio::time;

use super::StoreError;

/// How long a request waits for the database before it says so.
pub const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Clone)]
pub enum Database {
    /// Reads have connections of their own, so that they never wait for the disk to sync.
    Sqlite {
        readers: SqlitePool,
        writer: SqlitePool,
        _folder_lock: Arc<File>,
    },
    Postgres(PgPool),
}

/// Runs a query on whichever database there is, within the time that a request can wait. The
/// closure's argument is `readers` or `writer`.
macro_rules! run {
    ($database:expr, |$pool:ident| $query:expr) => {
        $crate::store::database::finish(Box::pin(async {
            match $database {
                Database::Sqlite { $pool, .. } => $query,
                Database::Postgres($pool) => $query,
            }
        }))
    };
}
pub(super) use run;

/// The query is boxed because its state is large, and would otherwise be part of every request's.
pub async fn finish<T>(
    query: Pin<Box<impl Future<Output = Result<T, sqlx::Error>>>>,
) -> Result<T, StoreError> {
    within(PATIENCE, query).await.map_err(|error| {
        let cause = StoreError::of(&error);
        tracing::error!(%cause, %error, "a query failed");
        cause
    })
}

pub async fn within<T>(
    patience: Duration,
    query: impl Future<Output = Result<T, sqlx::Error>>,
) -> Result<T, sqlx::Error> {
    time::timeout(patience, query).await.map_err(|timeout| sqlx::Error::Io(timeout.into()))?
}

/// Such as `$4, $5, $6`, for the three values that follow three others.
pub fn placeholders(before: usize, count: usize) -> String {
    (1..=count).map(|index| format!("${}", before + index)).collect::<Vec<String>>().join(", ")
}

/// Seconds since 1970.
pub fn now() -> i64 {
    UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}
