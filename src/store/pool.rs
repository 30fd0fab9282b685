//! A connection pool in which every wait ends. sqlx's own pings each returned connection with no
//! deadline, so one that has died in silence keeps its place for good.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use deadpool::managed::{self, Manager, Metrics, Object, PoolError, RecycleError, RecycleResult};
use tokio::time;

use super::{
    StoreError,
    connection::{Connection, Options, ResultRow, Value},
};
use crate::{metrics::METRICS, mutex::lock};

/// How long a request waits for a connection, and then for its answer. The database's own timeouts
/// are shorter, so silence for this long means that it cannot be reached.
pub const TIMEOUT: Duration = Duration::from_secs(4);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const PING_TIMEOUT: Duration = Duration::from_secs(1);
/// A connection that has answered this recently is used without a ping.
const FRESH: Duration = Duration::from_secs(1);

pub struct Pool {
    /// Its label in the metrics.
    name: &'static str,
    connections: managed::Pool<Connector>,
    /// How much work has ended, well or badly.
    uses: AtomicU64,
}

struct Connector {
    options: Options,
    /// When a connection last failed to answer. The others of that time are probably dead too.
    last_silence: Mutex<Option<Instant>>,
    /// Why the database is not ready to be used, if it is not.
    refusal: Mutex<Option<StoreError>>,
}

struct Pooled {
    connection: Connection,
    /// None while it is in use, and so also after a request that was dropped in mid-query.
    idle_since: Option<Instant>,
}

impl Pool {
    pub fn new(name: &'static str, size: usize, options: Options) -> Self {
        let connector =
            Connector { options, last_silence: Mutex::default(), refusal: Mutex::default() };
        let connections = managed::Pool::builder(connector).max_size(size).build();
        Self {
            name,
            connections: connections.expect("only deadpool's own timeouts can be refused"),
            uses: AtomicU64::new(0),
        }
    }

    /// The same connections, counted apart.
    pub fn shared_as(&self, name: &'static str) -> Self {
        Self { name, connections: self.connections.clone(), uses: AtomicU64::new(0) }
    }

    /// All work fails with this cause, until it is taken away.
    pub fn refuse(&self, cause: Option<StoreError>) {
        *lock(&self.connections.manager().refusal) = cause;
    }

    pub fn uses(&self) -> u64 {
        self.uses.load(Ordering::Relaxed)
    }

    /// The future is boxed because it is large, and would otherwise be part of every request's.
    pub async fn query(&self, sql: &str, values: Vec<Value>) -> Result<Vec<ResultRow>, StoreError> {
        Box::pin(self.run(async |connection| connection.query(sql, values).await)).await
    }

    /// Work that was sent and not answered fails as `Unconfirmed`.
    pub async fn run<T>(
        &self,
        work: impl AsyncFnOnce(&mut Connection) -> sqlx::Result<T>,
    ) -> Result<T, StoreError> {
        let _timer = METRICS.database_seconds.with_label_values(&[self.name]).start_timer();
        let mut pooled = self.acquire().await?;
        let result = within(TIMEOUT, work(&mut pooled.connection)).await;
        self.uses.fetch_add(1, Ordering::Relaxed);
        match result {
            Ok(answer) => {
                pooled.idle_since = Some(Instant::now());
                Ok(answer)
            }
            Err(error) => Err(self.discard(pooled, &error)),
        }
    }

    async fn acquire(&self) -> Result<Object<Connector>, StoreError> {
        if let Some(cause) = *lock(&self.connections.manager().refusal) {
            return Err(cause.report(&"it could not be opened yet"));
        }
        let asked = Instant::now();
        match time::timeout(TIMEOUT, self.connections.get()).await {
            Ok(Ok(mut pooled)) => {
                pooled.idle_since = None;
                Ok(pooled)
            }
            Ok(Err(PoolError::Backend(sqlx::Error::PoolTimedOut))) => Err(StoreError::Busy
                .report(&"a new connection runs no query: a pooler's pool is probably full")),
            Ok(Err(PoolError::Backend(error))) => Err(StoreError::of(&error).report(&error)),
            Err(_) if !self.connections.manager().was_silent_since(asked) => {
                Err(StoreError::Busy.report(&"every connection is in use"))
            }
            _ => Err(StoreError::Unreachable.report(&"no connection could be made")),
        }
    }

    /// Closing a connection ends its transaction, whatever state the failure has left it in.
    fn discard(&self, pooled: Object<Connector>, error: &sqlx::Error) -> StoreError {
        drop(Object::take(pooled));
        match StoreError::of(error) {
            StoreError::Unreachable => {
                self.connections.manager().note_silence();
                StoreError::Unconfirmed.report(error)
            }
            cause => cause.report(error),
        }
    }

    /// Closes the idle connections in good order, and makes no more.
    pub async fn close(&self) {
        let idle = self.connections.retain(|_, _| false).removed;
        self.connections.close();
        for pooled in idle {
            let _ = within(PING_TIMEOUT, pooled.connection.close()).await;
        }
    }
}

impl Connector {
    fn note_silence(&self) {
        *lock(&self.last_silence) = Some(Instant::now());
    }

    fn was_silent_since(&self, time: Instant) -> bool {
        *lock(&self.last_silence) > Some(time)
    }
}

impl Manager for Connector {
    type Type = Pooled;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<Pooled> {
        let deadline = time::Instant::now() + CONNECT_TIMEOUT;
        let opened = within(CONNECT_TIMEOUT, Connection::open(&self.options)).await;
        let mut connection = opened.inspect_err(|error| {
            if StoreError::of(error) == StoreError::Unreachable {
                self.note_silence();
            }
        })?;
        // A pooler whose pool is full lets a client in, and then keeps its first query waiting.
        let first_query = time::timeout_at(deadline, connection.set_timeouts()).await;
        first_query.map_err(|_| sqlx::Error::PoolTimedOut)??;
        Ok(Pooled { connection, idle_since: None })
    }

    async fn recycle(&self, pooled: &mut Pooled, age: &Metrics) -> RecycleResult<sqlx::Error> {
        if self.was_silent_since(age.created) {
            return Err(RecycleError::message("it is from before a failure"));
        }
        if pooled.idle_since.is_none_or(|since| since.elapsed() > FRESH) {
            let ping = within(PING_TIMEOUT, pooled.connection.ping());
            ping.await.inspect_err(|_| self.note_silence())?;
        }
        Ok(())
    }
}

pub async fn within<T>(
    timeout: Duration,
    query: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    time::timeout(timeout, query).await.map_err(|timeout| sqlx::Error::Io(timeout.into()))?
}
