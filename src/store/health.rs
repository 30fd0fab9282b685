//! What a host can ask about the database.

use std::{
    sync::atomic::Ordering,
    time::{Duration, Instant},
};

use super::{Store, StoreError, database::seconds, maintenance};
use crate::play::{Keyword, Preset, queue::Queue};

/// How long an answer to `check_writable` is reused, since anybody may ask.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub(super) type LastCheck = Option<(Instant, Result<(), StoreError>)>;

pub struct Counts {
    pub unfinished_matches: i64,
    pub finished_matches: i64,
    pub rooms: i64,
}

impl Store {
    /// Makes a real write, which a full disk or a read-only replica would refuse.
    pub async fn check_writable(&self) -> Result<(), StoreError> {
        let mut last = self.last_check.lock().await;
        if let Some((_, result)) = last.filter(|(at, _)| at.elapsed() < CHECK_INTERVAL) {
            return result;
        }
        let written = self.try_writing().await;
        last.insert((Instant::now(), written.map_err(StoreError::with_nothing_stored))).1
    }

    async fn try_writing(&self) -> Result<(), StoreError> {
        let now = seconds(self.clock.now());
        maintenance::note_key(&self.database, self.key_fingerprint, now).await?;
        // It changes no row, but fails if the table is locked or the right to write to it is gone.
        let sql = "UPDATE games SET version = version WHERE id = ''";
        self.database.write(sql, Vec::new()).await.map(drop)
    }

    /// None if this server has written nothing since the last count, so that monitoring lets an idle database sleep.
    pub async fn new_counts(&self) -> Result<Option<Counts>, StoreError> {
        let writes = self.database.writers.uses();
        if writes == self.writes_when_counted.load(Ordering::Relaxed) {
            return Ok(None);
        }
        // The queues are rows of `rooms` too. An id has only letters and digits, so it needs no escaping.
        let queues = Preset::ALL.iter().map(|&game| format!("'{}'", Queue::id_for(game)));
        let sql = format!(
            "SELECT count(*) FILTER (WHERE NOT finished), count(*) FILTER (WHERE finished), \
             (SELECT count(*) FROM rooms WHERE id NOT IN ({})) FROM games",
            Vec::from_iter(queues).join(", ")
        );
        let rows = self.database.read(&sql, Vec::new()).await?;
        let count = |column: usize| rows.first().map_or(0, |row| row.number(column));
        self.writes_when_counted.store(writes, Ordering::Relaxed);
        Ok(Some(Counts {
            unfinished_matches: count(0),
            finished_matches: count(1),
            rooms: count(2),
        }))
    }
}
