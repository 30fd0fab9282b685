//! Either database, and how a query is run on it.

use std::{fs::File, pin::Pin, sync::Arc, time::Duration};

use sqlx::{PgPool, SqlitePool};
use tokio::time;

use super::StoreError;

/// How long a request waits for the database before it says so.
pub const TIMEOUT: Duration = Duration::from_secs(4);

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
    within(TIMEOUT, query).await.map_err(|error| {
        let cause = StoreError::of(&error);
        tracing::error!(%cause, %error, "a query failed");
        cause
    })
}

pub async fn within<T>(
    timeout: Duration,
    query: impl Future<Output = Result<T, sqlx::Error>>,
) -> Result<T, sqlx::Error> {
    time::timeout(timeout, query).await.map_err(|timeout| sqlx::Error::Io(timeout.into()))?
}

/// Such as `$4, $5, $6`, for the three values that follow three others.
pub fn placeholders(before: usize, count: usize) -> String {
    (1..=count).map(|index| format!("${}", before + index)).collect::<Vec<String>>().join(", ")
}

/// The `changed` and `seen` columns count seconds since 1970.
pub fn seconds(ms: u64) -> i64 {
    (ms / 1000) as i64
}
