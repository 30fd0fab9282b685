//! Passes on what other servers save to PostgreSQL.

use std::{convert::Infallible, io::ErrorKind, time::Duration};

use sqlx::{PgPool, postgres::PgListener};
use tokio::time;

use super::{
    database::{TIMEOUT, within},
    watches::Watches,
};

/// A notification on this channel is a game's id, a space and its new version.
pub const CHANNEL: &str = "tictactoe";

pub async fn run(pool: PgPool, watches: Watches) {
    loop {
        let mut was_listening = false;
        let Err(error) = listen(&pool, &watches, &mut was_listening).await;
        if was_listening {
            tracing::warn!(%error, "lost PostgreSQL, and will keep trying");
            watches.wake_all();
        }
        time::sleep(Duration::from_millis(500)).await;
    }
}

async fn listen(
    pool: &PgPool,
    watches: &Watches,
    is_listening: &mut bool,
) -> Result<Infallible, sqlx::Error> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    *is_listening = true;
    tracing::debug!("listening to PostgreSQL");
    watches.wake_all();
    loop {
        match time::timeout(Duration::from_secs(20), listener.try_recv()).await {
            Ok(received) => {
                let notice = received?.ok_or(sqlx::Error::Io(ErrorKind::ConnectionReset.into()))?;
                if let Some((id, version)) = notice.payload().split_once(' ')
                    && let (Ok(id), Ok(version)) = (id.parse(), version.parse())
                {
                    watches.wake(id, version);
                }
            }
            // A connection that died without a word looks just like a quiet one.
            Err(_) => {
                within(TIMEOUT, sqlx::query("SELECT 1").execute(&mut listener)).await?;
            }
        }
    }
}
