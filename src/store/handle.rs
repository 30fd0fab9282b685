//! The store as a whole: opening it with its tasks, watching it, and closing it.

use std::{path::Path, sync::Arc};

use tokio::sync::{Mutex, Notify};

use super::{
    OpenError, StoreError, Watch, database::Database, health::LastCheck, maintenance,
    matchmaker_sql, matchmakers::Matchmakers, notifications, postgres, presence::Presence, sqlite,
    version_poll, watches::Watches, writer::Writer,
};
use crate::{
    clock::Clock,
    play::{
        Id,
        matchmaking::{MatchFilter, Matches},
        queue::Queue,
        room::Room,
    },
};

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

pub struct Store {
    pub rooms: Arc<Matchmakers<Room>>,
    pub queues: Arc<Matchmakers<Queue>>,
    pub presence: Presence,
    pub(super) database: Database,
    pub(super) writer: Writer,
    pub(super) watches: Watches,
    pub(super) clock: Clock,
    pub(super) key_fingerprint: Id,
    pub(super) last_check: Mutex<LastCheck>,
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
        if let Database::Postgres { options, .. } = &database {
            tokio::spawn(notifications::run(options.clone(), watches.clone()));
        }
        tokio::spawn(version_poll::run(
            database.clone(),
            watches.clone(),
            version_poll.clone(),
            clock.clone(),
        ));
        maintenance::start(database.clone(), key_fingerprint, clock.clone()).await;
        Ok(Self {
            rooms: Matchmakers::new(database.clone(), watches.clone(), clock.clone()),
            queues: Matchmakers::new(database.clone(), watches.clone(), clock.clone()),
            presence: Presence::default(),
            writer: Writer::start(database.clone(), watches.clone()),
            database,
            watches,
            clock,
            key_fingerprint,
            last_check: Mutex::default(),
            version_poll,
        })
    }

    pub async fn load_matches(&self, filter: &MatchFilter) -> Result<Matches, StoreError> {
        matchmaker_sql::load_matches(&self.database, filter).await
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
        if let Database::Sqlite { pools, .. } = &self.database {
            pools.readers.close().await;
            pools.writers.close().await;
        }
    }
}
