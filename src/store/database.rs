//! Either database, and how a query is run on it.

use std::{fs::File, sync::Arc};

use sqlx::{Connection, PgConnection, SqliteConnection, postgres::PgConnectOptions};

use super::pool::Pool;

#[derive(Clone)]
pub enum Database {
    Sqlite { pools: Arc<Pools<SqliteConnection>>, _folder_lock: Arc<File> },
    Postgres { pools: Arc<Pools<PgConnection>>, options: Arc<PgConnectOptions> },
}

/// Reads have connections of their own, so that they never wait for a lock or for the disk to sync.
pub struct Pools<C: Connection + 'static> {
    pub readers: Pool<C>,
    pub writers: Pool<C>,
}

/// Runs queries on whichever database there is. It is a macro because each database's query has a type of its
/// own. The future is boxed because it is large, and would otherwise be part of every request's.
macro_rules! run {
    ($database:expr, $pool:ident, |$connection:ident| $query:expr) => {
        Box::pin(async {
            use $crate::store::database::Database::{Postgres, Sqlite};
            match $database {
                Sqlite { pools, .. } => pools.$pool.run(async |$connection| $query).await,
                Postgres { pools, .. } => pools.$pool.run(async |$connection| $query).await,
            }
        })
    };
}

macro_rules! read {
    ($database:expr, |$connection:ident| $query:expr) => {
        futures_util::TryFutureExt::map_err(
            $crate::store::database::run!($database, readers, |$connection| $query),
            $crate::store::StoreError::with_nothing_stored,
        )
    };
}

macro_rules! change {
    ($database:expr, |$connection:ident| $query:expr) => {
        $crate::store::database::run!($database, writers, |$connection| $query)
    };
}

pub(super) use {change, read, run};

/// Such as `$4, $5, $6`, for the three values that follow three others.
pub fn placeholders(before: usize, count: usize) -> String {
    (1..=count).map(|index| format!("${}", before + index)).collect::<Vec<String>>().join(", ")
}

/// The `changed` and `seen` columns count seconds since 1970.
pub fn seconds(ms: u64) -> i64 {
    (ms / 1000) as i64
}
