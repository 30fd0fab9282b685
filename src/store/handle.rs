//! The store as a whole: opening it with its tasks, watching it, and closing it.

use std::{path::Path, sync::Arc};

use tokio::{
    sync::{Mutex, Notify},
    time,
};

use super::{
    OpenError, Watch, catch_up,
    database::{Database, PATIENCE},
    postgres, relay, sqlite, upkeep,
    wake::Wakers,
    writer::Writer,
};
use crate::play::Id;

pub enum Location<'a> {
    Sqlite {
        data_dir: &'a Path,
    },
    /// `setting` is the flag or variable that gave the address.
    Postgres {
        address: &'a str,
        setting: &'static str,
    },
}

#[derive(Clone)]
pub struct Store {
    pub(super) database: Database,
    pub(super) writer: Writer,
    pub(super) wakers: Wakers,
    /// A crowd at one room waits here, and not on PostgreSQL with all of this server's connections.
    pub(super) doors: Arc<[Mutex<()>; 32]>,
    catch_up: Arc<Notify>,
}

impl Store {
    /// `key_fingerprint` is a digest of the signing key, by which servers can tell that theirs differ.
    pub async fn open(location: Location<'_>, key_fingerprint: Id) -> Result<Self, OpenError> {
        let database = match location {
            Location::Sqlite { data_dir } => sqlite::open(data_dir).await?,
            Location::Postgres { address, setting } => postgres::open(address, setting).await?,
        };
        let (wakers, catch_up) = (Wakers::default(), Arc::new(Notify::new()));
        if let Database::Postgres(pool) = &database {
            tokio::spawn(relay::run(pool.clone(), wakers.clone()));
        }
        tokio::spawn(catch_up::keep_up(database.clone(), wakers.clone(), catch_up.clone()));
        upkeep::start(database.clone(), key_fingerprint).await;
        let writer = Writer::start(database.clone(), wakers.clone());
        Ok(Self { database, writer, wakers, doors: Arc::default(), catch_up })
    }

    pub fn watch(&self, id: Id) -> Watch {
        self.wakers.watch(id)
    }

    /// Has every watch that knows no version woken with one, which costs far less than a `load` each.
    pub fn read_versions_soon(&self) {
        self.catch_up.notify_one();
    }

    /// Lets SQLite fold its log into the main file.
    pub async fn close(&self) {
        if let Database::Sqlite { readers, writer, .. } = &self.database {
            let closing = async {
                readers.close().await;
                writer.close().await;
            };
            let _ = time::timeout(PATIENCE / 4, closing).await;
        }
    }
}
