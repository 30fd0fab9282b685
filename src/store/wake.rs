//! Wakes those who wait for a game to change. The stored match is the truth, so a wake-up
//! carries only its version, and one that is repeated does no harm.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use sqlx::{PgPool, postgres::PgListener};
use tokio::{sync::watch, time};

use super::database::PATIENCE;
use crate::play::Id;

/// A notification on this channel is a game's id, a space and its new version.
pub const CHANNEL: &str = "tictactoe";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Woken {
    Version(u64),
    /// The database went or came back, so anything may have changed.
    Unsure,
}

#[derive(Clone, Default)]
pub struct Wakers(Arc<Mutex<HashMap<Id, watch::Sender<Woken>>>>);

impl Wakers {
    fn games(&self) -> MutexGuard<'_, HashMap<Id, watch::Sender<Woken>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn watch(&self, id: Id) -> Watch {
        let receiver =
            self.games().entry(id).or_insert_with(|| watch::Sender::new(Woken::Unsure)).subscribe();
        Watch { wakers: self.clone(), id, receiver: Some(receiver) }
    }

    pub fn wake(&self, id: Id, version: u64) {
        if let Some(sender) = self.games().get(&id) {
            sender.send_if_modified(|last| {
                let is_news = !matches!(*last, Woken::Version(known) if known >= version);
                if is_news {
                    *last = Woken::Version(version);
                }
                is_news
            });
        }
    }

    fn wake_all(&self) {
        self.games().values().for_each(|sender| sender.send_modify(|last| *last = Woken::Unsure));
    }

    /// Passes on what other servers save, for as long as this one runs.
    pub async fn relay(self, pool: PgPool) {
        loop {
            let mut was_listening = false;
            let Err(error) = self.listen(&pool, &mut was_listening).await;
            if was_listening {
                tracing::warn!(%error, "lost PostgreSQL, and will keep trying");
                self.wake_all();
            }
            time::sleep(Duration::from_millis(500)).await;
        }
    }

    async fn listen(&self, pool: &PgPool, listening: &mut bool) -> Result<Infallible, sqlx::Error> {
        let mut listener = PgListener::connect_with(pool).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        *listening = true;
        tracing::debug!("listening to PostgreSQL");
        self.wake_all();
        loop {
            match time::timeout(Duration::from_secs(20), listener.try_recv()).await {
                Ok(received) => {
                    let notice = received?
                        .ok_or(sqlx::Error::Io(std::io::ErrorKind::ConnectionReset.into()))?;
                    if let Some((id, version)) = notice.payload().split_once(' ')
                        && let (Ok(id), Ok(version)) = (id.parse(), version.parse())
                    {
                        self.wake(id, version);
                    }
                }
                // A connection that died without a word looks just like a quiet one.
                Err(_) => {
                    let ping = sqlx::query("SELECT 1").execute(&mut listener);
                    time::timeout(PATIENCE, ping)
                        .await
                        .map_err(|timeout| sqlx::Error::Io(timeout.into()))??;
                }
            }
        }
    }
}

pub struct Watch {
    wakers: Wakers,
    id: Id,
    /// Empty only while being dropped.
    receiver: Option<watch::Receiver<Woken>>,
}

impl Watch {
    pub async fn changed(&mut self) -> Woken {
        match &mut self.receiver {
            Some(receiver) => {
                receiver.changed().await.map_or(Woken::Unsure, |()| *receiver.borrow_and_update())
            }
            None => Woken::Unsure,
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut games = self.wakers.games();
        self.receiver = None;
        if games.get(&self.id).is_some_and(watch::Sender::is_closed) {
            games.remove(&self.id);
        }
    }
}
