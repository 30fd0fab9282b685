//! Passes on what any server saves to PostgreSQL.

use std::{io::ErrorKind, time::Duration};

use sqlx::{
    Acquire, Connection, PgConnection,
    postgres::{PgConnectOptions, PgListener, PgPoolOptions},
};
use tokio::time;

use super::{
    StoreError,
    pool::{TIMEOUT, within},
    watches::{Change, Watches},
};

/// A notification on this channel is a row's id, its new version, and the visitors whom it concerns, with spaces between.
pub const CHANNEL: &str = "tictactoe";
/// A connection that died without a word looks just like a quiet one, until it is pinged.
const HEARTBEAT: Duration = Duration::from_secs(5);
const RECONNECT_DELAY: Duration = Duration::from_millis(500);

/// It listens only while a page is waiting, so that a database which sleeps when idle can.
pub async fn run(options: PgConnectOptions, watches: Watches) {
    loop {
        watches.until_any().await;
        let listening = async {
            let listener = within(TIMEOUT, listen(&options, CHANNEL)).await?;
            tracing::debug!("listening to PostgreSQL");
            watches.wake_all();
            pass_on(listener, &watches).await.inspect_err(|_| watches.wake_all())
        };
        let Err(error) = listening.await else { continue };
        StoreError::of(&error)
            .report(&format_args!("cannot listen, and will keep trying: {error}"));
        time::sleep(RECONNECT_DELAY).await;
    }
}

/// Whether one connection hears another. A pooler in transaction mode drops `LISTEN` without an error.
pub async fn are_passed_on(
    options: &PgConnectOptions,
    sender: &mut PgConnection,
) -> sqlx::Result<bool> {
    let mut listener = listen(options, "tictactoe_probe").await?;
    sqlx::raw_sql("NOTIFY tictactoe_probe").execute(sender).await?;
    Ok(time::timeout(TIMEOUT, listener.recv()).await.ok().transpose()?.is_some())
}

async fn listen(options: &PgConnectOptions, channel: &str) -> sqlx::Result<PgListener> {
    // A listener can be made only from a pool of sqlx's.
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options.clone());
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    listener.listen(channel).await?;
    Ok(listener)
}

async fn pass_on(mut listener: PgListener, watches: &Watches) -> sqlx::Result<()> {
    loop {
        match time::timeout(HEARTBEAT, listener.try_recv()).await {
            Ok(received) => {
                let notice = received?.ok_or(sqlx::Error::Io(ErrorKind::ConnectionReset.into()))?;
                Change::from_payload(notice.payload()).inspect(|change| watches.wake(change));
            }
            Err(_) if watches.is_empty() => return Ok(()),
            Err(_) => within(TIMEOUT, async { listener.acquire().await?.ping().await }).await?,
        }
    }
}

impl Change {
    pub(super) fn to_payload(&self) -> String {
        let visitors: String = self.visitors.iter().map(|visitor| format!(" {visitor}")).collect();
        format!("{} {}{visitors}", self.row, self.version)
    }

    fn from_payload(payload: &str) -> Option<Self> {
        let mut words = payload.split(' ');
        let (row, version) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(Self { row, version, visitors: words.filter_map(|id| id.parse().ok()).collect() })
    }
}
