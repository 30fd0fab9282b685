//! A connection pool in which every wait ends. sqlx's own pings each returned connection with no
//! deadline, so one that has died in silence keeps its place for good.

use std::{
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use deadpool::managed::{self, Manager, Metrics, Object, PoolError, RecycleError, RecycleResult};
use futures_util::future::BoxFuture;
use sqlx::{ConnectOptions, Connection};
use tokio::time;

use super::StoreError;
use crate::metrics::METRICS;

/// How long a request waits for a connection, and then for its answer. The database's own timeouts
/// are shorter, so silence for this long means that it cannot be reached.
pub const TIMEOUT: Duration = Duration::from_secs(4);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const PING_TIMEOUT: Duration = Duration::from_secs(1);
/// A connection that has answered this recently is used without a ping.
const FRESH: Duration = Duration::from_secs(1);

/// What is run on each new connection.
pub type SetUp<C> = fn(&mut C) -> BoxFuture<'_, sqlx::Result<()>>;

pub struct Pool<C: Connection + 'static> {
    /// Its label in the metrics.
    name: &'static str,
    connections: managed::Pool<Connector<C>>,
}

struct Connector<C: Connection> {
    options: C::Options,
    set_up: SetUp<C>,
    /// When a connection last failed to answer. The others of that time are probably dead too.
    last_silence: Mutex<Option<Instant>>,
}

struct Pooled<C> {
    connection: C,
    /// None while it is in use, and so also after a request that was dropped in mid-query.
    idle_since: Option<Instant>,
}

impl<C: Connection + 'static> Pool<C> {
    pub fn new(name: &'static str, size: usize, options: C::Options, set_up: SetUp<C>) -> Self {
        let connector = Connector { options, set_up, last_silence: Mutex::default() };
        let connections = managed::Pool::builder(connector).max_size(size).build();
        Self {
            name,
            connections: connections.expect("only deadpool's own timeouts can be refused"),
        }
    }

    /// Work that was sent and not answered fails as `Unconfirmed`.
    pub async fn run<T>(
        &self,
        work: impl AsyncFnOnce(&mut C) -> sqlx::Result<T>,
    ) -> Result<T, StoreError> {
        let _timer = METRICS.database_seconds.with_label_values(&[self.name]).start_timer();
        let mut pooled = self.acquire().await?;
        match within(TIMEOUT, work(&mut pooled.connection)).await {
            Ok(answer) => {
                pooled.idle_since = Some(Instant::now());
                Ok(answer)
            }
            Err(error) => Err(self.discard(pooled, &error)),
        }
    }

    async fn acquire(&self) -> Result<Object<Connector<C>>, StoreError> {
        let asked = Instant::now();
        match time::timeout(TIMEOUT, self.connections.get()).await {
            Ok(Ok(mut pooled)) => {
                pooled.idle_since = None;
                Ok(pooled)
            }
            Ok(Err(PoolError::Backend(error))) => Err(StoreError::of(&error).report(&error)),
            Err(_) if !self.connections.manager().was_silent_since(asked) => {
                Err(StoreError::Busy.report(&"every connection is in use"))
            }
            _ => Err(StoreError::Unreachable.report(&"no connection could be made")),
        }
    }

    /// Closing a connection ends its transaction, whatever state the failure has left it in.
    fn discard(&self, pooled: Object<Connector<C>>, error: &sqlx::Error) -> StoreError {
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

impl<C: Connection> Connector<C> {
    fn note_silence(&self) {
        *self.last_silence.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    fn was_silent_since(&self, time: Instant) -> bool {
        *self.last_silence.lock().unwrap_or_else(PoisonError::into_inner) > Some(time)
    }
}

impl<C: Connection + 'static> Manager for Connector<C> {
    type Type = Pooled<C>;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<Pooled<C>> {
        let connecting = async {
            let mut connection = self.options.connect().await?;
            (self.set_up)(&mut connection).await?;
            Ok(Pooled { connection, idle_since: None })
        };
        within(CONNECT_TIMEOUT, connecting).await.inspect_err(|error| {
            if StoreError::of(error) == StoreError::Unreachable {
                self.note_silence();
            }
        })
    }

    async fn recycle(&self, pooled: &mut Pooled<C>, age: &Metrics) -> RecycleResult<sqlx::Error> {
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
