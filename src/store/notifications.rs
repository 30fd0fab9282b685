//! Passes on what other servers save to PostgreSQL.

use std::{convert::Infallible, io::ErrorKind, sync::Arc, time::Duration};

use sqlx::{
    PgConnection,
    postgres::{PgConnectOptions, PgListener, PgPoolOptions},
};
use tokio::time;

use super::{
    pool::{TIMEOUT, within},
    watches::Watches,
};

/// A notification on this channel is a game's id, a space and its new version.
pub const CHANNEL: &str = "tictactoe";
/// A connection that died without a word looks just like a quiet one, until it is asked something.
const HEARTBEAT: Duration = Duration::from_secs(5);
const RECONNECT_DELAY: Duration = Duration::from_millis(500);

pub async fn run(options: Arc<PgConnectOptions>, watches: Watches) {
    loop {
        if let Ok(listener) = within(TIMEOUT, listen(&options, CHANNEL)).await {
            tracing::debug!("listening to PostgreSQL");
            watches.wake_all();
            let Err(error) = pass_on(listener, &watches).await;
            tracing::warn!(%error, "lost PostgreSQL, and will keep trying");
            watches.wake_all();
        }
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

async fn pass_on(mut listener: PgListener, watches: &Watches) -> sqlx::Result<Infallible> {
    loop {
        let Ok(received) = time::timeout(HEARTBEAT, listener.try_recv()).await else {
            within(TIMEOUT, sqlx::query("SELECT 1").execute(&mut listener)).await?;
            continue;
        };
        let notice = received?.ok_or(sqlx::Error::Io(ErrorKind::ConnectionReset.into()))?;
        if let Some((id, version)) = notice.payload().split_once(' ')
            && let (Ok(id), Ok(version)) = (id.parse(), version.parse())
        {
            watches.wake(id, version);
        }
    }
}
