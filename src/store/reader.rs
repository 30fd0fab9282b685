//! Reads rows by their keys. The reads that arrive while a query is under way go together into the next,
//! so a whole school that is woken at once costs a few queries, however far away the database is.

use std::{collections::HashMap, sync::Arc, time::Duration};

use tokio::{
    sync::{mpsc, oneshot},
    time,
};

use super::{
    StoreError,
    connection::{ResultRow, Value},
    database::{Database, placeholders, seconds},
};
use crate::{clock::Clock, play::Id};

const MAX_BATCH: usize = 256;
/// A list of keys is padded to one of these lengths, so that the database has few statements to prepare.
const KEY_COUNTS: [usize; 5] = [1, 4, 16, 64, MAX_BATCH];
/// The next batch does not wait for a query that takes longer, or a silent database would hold each up in turn.
const SLOW_QUERY: Duration = Duration::from_millis(100);

/// What each key of a read has, in order. A row that is damaged fails only for those who asked for it.
type Found<T> = Vec<Result<T, StoreError>>;

struct Read<T> {
    keys: Vec<Id>,
    answer: oneshot::Sender<Result<Found<T>, StoreError>>,
}

struct Lookup<T> {
    database: Arc<Database>,
    clock: Clock,
    sql: String,
    parse: fn(&ResultRow) -> Result<T, StoreError>,
}

pub struct Reader<T>(mpsc::UnboundedSender<Read<T>>);

impl<T: Clone + Send + 'static> Reader<T> {
    /// In `sql`, `$1` is the time in seconds and `KEYS` is the list of keys. Its first column is a row's key.
    pub fn start(
        database: &Arc<Database>,
        clock: &Clock,
        sql: &str,
        parse: fn(&ResultRow) -> Result<T, StoreError>,
    ) -> Self {
        let (database, clock, sql) = (Arc::clone(database), clock.clone(), sql.to_owned());
        let lookup = Arc::new(Lookup { database, clock, sql, parse });
        let (sender, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut reads = Vec::new();
            while queue.recv_many(&mut reads, MAX_BATCH).await > 0 {
                let answering = Arc::clone(&lookup).answer(std::mem::take(&mut reads));
                let _ = time::timeout(SLOW_QUERY, tokio::spawn(answering)).await;
            }
        });
        Self(sender)
    }

    pub async fn read(&self, keys: Vec<Id>) -> Result<Found<T>, StoreError> {
        if keys.is_empty() {
            return Ok(Vec::new());
        }
        let (answer, answered) = oneshot::channel();
        self.0.send(Read { keys, answer }).map_err(|_| StoreError::Unreachable)?;
        answered.await.unwrap_or(Err(StoreError::Unreachable))
    }
}

impl<T: Clone> Lookup<T> {
    async fn answer(self: Arc<Self>, reads: Vec<Read<T>>) {
        let keys = reads.iter().flat_map(|read| &read.keys);
        let mut found: HashMap<Id, Found<T>> = keys.map(|&key| (key, Vec::new())).collect();
        let rows = self.select(found.keys().copied().collect()).await;
        for row in rows.iter().flatten() {
            if let Ok(key) = row.text(0).parse() {
                found.entry(key).or_default().push((self.parse)(row));
            }
        }
        for Read { keys, answer } in reads {
            let own = keys.iter().flat_map(|key| &found[key]).cloned();
            let _ = answer.send(rows.as_ref().map(|_| own.collect()).map_err(|why| *why));
        }
    }

    async fn select(&self, keys: Vec<Id>) -> Result<Vec<ResultRow>, StoreError> {
        let mut rows = Vec::new();
        for some in keys.chunks(MAX_BATCH) {
            let count = KEY_COUNTS[KEY_COUNTS.partition_point(|&count| count < some.len())];
            let mut values = vec![Value::from(seconds(self.clock.now()))];
            values.extend(some.iter().cycle().take(count).map(|&key| Value::from(key)));
            let sql = self.sql.replace("KEYS", &placeholders(1, count));
            rows.extend(self.database.read(&sql, values).await?);
        }
        Ok(rows)
    }
}
