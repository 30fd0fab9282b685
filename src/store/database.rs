//! Either database, and how a query is run on it.

use std::{fs::File, sync::Arc, time::Duration};

use sqlx::postgres::PgConnectOptions;
use tokio::sync::Semaphore;

use super::{
    StoreError,
    connection::{ResultRow, Value},
    pool::Pool,
    watches::{Change, Watches},
};

/// How long a write that was not answered may still take to be committed.
const LATE_COMMIT: Duration = Duration::from_secs(30);

/// On rooms and queues. It leaves a connection for moves and reads, however many of those are locked.
const MAX_TRANSACTIONS: usize = 2;

pub struct Database {
    pub kind: Kind,
    /// On SQLite reads have connections of their own, so that they never wait for its one writer.
    pub readers: Pool,
    pub writers: Pool,
    pub transactions: Semaphore,
    pub watches: Watches,
}

pub enum Kind {
    Sqlite { _folder_lock: File },
    Postgres(Box<PgConnectOptions>),
}

impl Database {
    pub fn new(kind: Kind, readers: Pool, writers: Pool) -> Arc<Self> {
        let transactions = Semaphore::new(MAX_TRANSACTIONS);
        Arc::new(Self { kind, readers, writers, transactions, watches: Watches::default() })
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.kind, Kind::Postgres(_))
    }

    pub async fn read(&self, sql: &str, values: Vec<Value>) -> Result<Vec<ResultRow>, StoreError> {
        self.readers.query(sql, values).await.map_err(StoreError::with_nothing_stored)
    }

    pub async fn write(&self, sql: &str, values: Vec<Value>) -> Result<Vec<ResultRow>, StoreError> {
        self.writers.query(sql, values).await
    }

    /// Wakes those who watch what a commit changed. PostgreSQL does that itself, for every server.
    pub fn announce(&self, committed: Result<Vec<Change>, StoreError>) {
        match committed {
            _ if self.is_postgres() => {}
            Ok(changes) => changes.iter().for_each(|change| self.watches.wake(change)),
            Err(StoreError::Unconfirmed) => {
                let watches = self.watches.clone();
                tokio::spawn(async move {
                    tokio::time::sleep(LATE_COMMIT).await;
                    watches.wake_all();
                });
            }
            Err(_) => {}
        }
    }
}

/// Such as `$4, $5, $6`, for the three values that follow three others.
pub fn placeholders(before: usize, count: usize) -> String {
    (1..=count).map(|index| format!("${}", before + index)).collect::<Vec<String>>().join(", ")
}

/// The `changed` and `seen` columns count seconds since 1970.
pub fn seconds(ms: u64) -> u64 {
    ms / 1000
}
