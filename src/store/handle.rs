//! The store as a whole: opening it with its tasks, watching it, and closing it.

use std::{
    path::Path,
    sync::{Arc, atomic::AtomicU64},
};

use tokio::sync::Mutex;

use super::{
    OpenError, Presence, Watch,
    database::{Database, Kind},
    games::MatchReaders,
    health::LastCheck,
    maintenance,
    matchmakers::Matchmakers,
    notifications, postgres, sqlite,
    writer::Writer,
};
use crate::{
    clock::Clock,
    play::{Id, queue::Queue, room::Room},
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
    pub(super) database: Arc<Database>,
    pub(super) readers: MatchReaders,
    pub(super) writer: Writer,
    pub(super) clock: Clock,
    pub(super) key_fingerprint: Id,
    pub(super) last_check: Mutex<LastCheck>,
    pub(super) writes_when_counted: AtomicU64,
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
        let presence = Presence::new(clock.clone());
        if let Kind::Postgres(options) = &database.kind {
            tokio::spawn(notifications::run(
                *options.clone(),
                database.watches.clone(),
                presence.clone(),
            ));
        }
        maintenance::start(Arc::clone(&database), key_fingerprint, clock.clone()).await;
        Ok(Self {
            rooms: Matchmakers::new(&database, &clock),
            queues: Matchmakers::new(&database, &clock),
            readers: MatchReaders::start(&database, &clock),
            writer: Writer::start(Arc::clone(&database)),
            presence,
            database,
            clock,
            key_fingerprint,
            last_check: Mutex::default(),
            writes_when_counted: AtomicU64::new(0),
        })
    }

    pub fn watch(&self) -> Watch {
        self.database.watches.watch()
    }

    /// Lets SQLite fold its log into the main file.
    pub async fn close(&self) {
        if !self.database.is_postgres() {
            self.database.readers.close().await;
            self.database.writers.close().await;
        }
    }
}
