//! The store as a whole: opening it with its tasks, watching it, and closing it.

use std::{path::Path, sync::Arc};

use tokio::{
    sync::{Mutex, Notify},
    time,
};

use super::{
    OpenError, Watch,
    database::{Database, TIMEOUT},
    maintenance, notifications, postgres, sqlite, version_poll,
    watches::Watches,
    writer::Writer,
};
use crate::{clock::Clock, play::Id};

pub enum Location<'a> {
    Sqlite {
        data_dir: &'a Path,
    },
    /// `setting` is the flag or variable that gave the URL.
    Postgres {
        url: &'a str,
        setting: &'static str,
    },
}

#[derive(Clone)]
pub struct Store {
    pub(super) database: Database,
    pub(super) writer: Writer,
    pub(super) watches: Watches,
    /// A crowd at one room waits here, and not on PostgreSQL with all of this server's connections.
    pub(super) row_locks: Arc<[Mutex<()>; 32]>,
    pub(super) clock: Clock,
    version_poll: Arc<Notify>,
}

impl Store {
    /// `key_fingerprint` is a digest of the signing key, by which servers can tell that theirs differ.
    pub async fn open(
        location: Location<'_>,
        key_fingerprint: Id,
        clock: Clock,
    ) -> Result<Self, OpenError> {
        let database = match location {
            Location::Sqlite { data_dir } => sqlite::open(data_dir).await?,
            Location::Postgres { url, setting } => postgres::open(url, setting).await?,
        };
        let (watches, version_poll) = (Watches::default(), Arc::new(Notify::new()));
        if let Database::Postgres(pool) = &database {
            tokio::spawn(notifications::run(pool.clone(), watches.clone()));
        }
        tokio::spawn(version_poll::run(
            database.clone(),
            watches.clone(),
            version_poll.clone(),
            clock.clone(),
        ));
        maintenance::start(database.clone(), key_fingerprint, clock.clone()).await;
        let writer = Writer::start(database.clone(), watches.clone());
        Ok(Self { database, writer, watches, row_locks: Arc::default(), clock, version_poll })
    }

    pub fn watch(&self, id: Id) -> Watch {
        self.watches.watch(id)
    }

    /// Has every watch that knows no version woken with one, which costs far less than a `load` each.
    pub fn read_versions_soon(&self) {
        self.version_poll.notify_one();
    }

    /// Lets SQLite fold its log into the main file.
    pub async fn close(&self) {
        if let Database::Sqlite { readers, writer, .. } = &self.database {
            let closing = async {
                readers.close().await;
                writer.close().await;
            };
            let _ = time::timeout(TIMEOUT / 4, closing).await;
        }
    }
}
