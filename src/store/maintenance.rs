//! What is done at the start and then every hour: deleting old games and rooms, and comparing signing keys.

use std::{sync::Arc, time::Duration};

use tokio::time;

use super::{
    StoreError,
    database::{Database, seconds},
};
use crate::{clock::Clock, play::Id};

/// A match that nobody has changed for this long is deleted. It is a year, even a leap year.
const PLAYED_DAYS: u64 = 366;
/// The same for one in which no move was played.
pub const UNPLAYED_DAYS: u64 = 30;
/// The same for an invitation that nobody has taken.
pub const INVITATION_DAYS: u64 = 7;
const HOUR: u64 = 60 * 60;
const DAY: u64 = 24 * HOUR;

/// Few enough, and far enough apart, that moves pass between them.
pub(super) const GAMES_PER_DELETION: usize = 100;
const BETWEEN_DELETIONS: Duration = Duration::from_millis(20);

/// Does the first deletion at once, and the rest while the server serves.
pub async fn start(database: Arc<Database>, key_fingerprint: Id, clock: Clock) {
    let _ = compare_keys(&database, key_fingerprint, seconds(clock.now())).await;
    let _ = delete_idle_rooms(&database, seconds(clock.now())).await;
    let mut deleted = delete_some(&database, seconds(clock.now())).await.unwrap_or(0);
    tokio::spawn(async move {
        loop {
            while let Ok(games @ 1..) = delete_some(&database, seconds(clock.now())).await {
                deleted += games;
                time::sleep(BETWEEN_DELETIONS).await;
            }
            if deleted > 0 {
                tracing::info!(games = std::mem::take(&mut deleted), "deleted idle games");
            }
            clock.sleep(Duration::from_secs(HOUR)).await;
            let _ = compare_keys(&database, key_fingerprint, seconds(clock.now())).await;
            let _ = delete_idle_rooms(&database, seconds(clock.now())).await;
        }
    });
}

async fn delete_some(database: &Database, now: u64) -> Result<usize, StoreError> {
    let mut deleted = 0;
    for (is_old, days) in [
        // A room keeps its games for as long as it is kept itself.
        (
            "changed < $1 AND NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.id = games.room)",
            PLAYED_DAYS,
        ),
        ("changed < $1 AND NOT played AND room IS NULL", UNPLAYED_DAYS),
        ("changed < $1 AND player_o IS NULL", INVITATION_DAYS),
    ] {
        // Asked twice, since a game may be played in after it has been picked.
        let sql = format!(
            "DELETE FROM games WHERE id IN \
             (SELECT id FROM games WHERE {is_old} ORDER BY changed LIMIT {GAMES_PER_DELETION}) \
             AND ({is_old}) IS TRUE RETURNING id"
        );
        deleted += database.write(&sql, vec![(now - days * DAY).into()]).await?.len();
    }
    Ok(deleted)
}

async fn delete_idle_rooms(database: &Database, now: u64) -> Result<(), StoreError> {
    let sql = format!("DELETE FROM rooms WHERE changed + days_kept * {DAY} < $1");
    database.write(&sql, vec![now.into()]).await.map(drop)
}

/// Every server notes its key each hour, so one that is no longer used is soon forgotten.
async fn compare_keys(
    database: &Database,
    key_fingerprint: Id,
    now: u64,
) -> Result<(), StoreError> {
    note_key(database, key_fingerprint, now).await?;
    let keys = database.read("SELECT print FROM signing_keys", Vec::new()).await?;
    let forget = "DELETE FROM signing_keys WHERE seen < $1";
    database.write(forget, vec![(now - 2 * HOUR).into()]).await?;
    if keys.len() > 1 {
        tracing::warn!(
            "this database is or was lately used with another signing key, and players lose their \
             seats between the two: give every server the same TICTACTOE_SECRET_KEY or signing.key"
        );
    }
    Ok(())
}

pub async fn note_key(
    database: &Database,
    key_fingerprint: Id,
    now: u64,
) -> Result<(), StoreError> {
    let sql = "INSERT INTO signing_keys (print, seen) VALUES ($1, $2) \
               ON CONFLICT (print) DO UPDATE SET seen = $2";
    database.write(sql, vec![key_fingerprint.into(), now.into()]).await.map(drop)
}
