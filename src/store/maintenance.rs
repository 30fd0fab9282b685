//! What is done at the start and then every hour: deleting old games and rooms, and comparing signing keys.

use std::time::Duration;

use sqlx::AssertSqlSafe;
use tokio::time;

use super::{
    StoreError,
    database::{Database, change, seconds},
};
use crate::{clock::Clock, play::Id};

/// A game that nobody has changed for this long is deleted.
pub const IDLE_DAYS: i64 = 30;
/// The same for an invitation that nobody has taken.
pub const INVITATION_DAYS: i64 = 7;
const HOUR: i64 = 60 * 60;
const DAY: i64 = 24 * HOUR;

/// Few enough, and far enough apart, that moves pass between them.
const GAMES_PER_DELETION: u64 = 100;
const BETWEEN_DELETIONS: Duration = Duration::from_millis(20);

/// Does the first deletion at once, and the rest while the server serves.
pub async fn start(database: Database, key_fingerprint: Id, clock: Clock) {
    let _ = compare_keys(&database, key_fingerprint, seconds(clock.now())).await;
    let mut deleted = delete_some(&database, seconds(clock.now())).await.unwrap_or(0);
    let _ = delete_idle_rooms(&database, seconds(clock.now())).await;
    tokio::spawn(async move {
        loop {
            while let Ok(games @ 1..) = delete_some(&database, seconds(clock.now())).await {
                deleted += games;
                time::sleep(BETWEEN_DELETIONS).await;
            }
            if deleted > 0 {
                tracing::info!(games = std::mem::take(&mut deleted), "deleted idle games");
            }
            clock.sleep(Duration::from_secs(HOUR as u64)).await;
            let _ = compare_keys(&database, key_fingerprint, seconds(clock.now())).await;
            let _ = delete_idle_rooms(&database, seconds(clock.now())).await;
        }
    });
}

async fn delete_some(database: &Database, now: i64) -> Result<u64, StoreError> {
    let mut deleted = 0;
    for (is_old, days) in
        [("changed < $1", IDLE_DAYS), ("changed < $1 AND player_o IS NULL", INVITATION_DAYS)]
    {
        // Asked twice, since a game may be played in after it has been picked.
        let sql = format!(
            "DELETE FROM games WHERE id IN \
             (SELECT id FROM games WHERE {is_old} ORDER BY changed LIMIT {GAMES_PER_DELETION}) \
             AND ({is_old}) IS TRUE"
        );
        deleted += change!(database, |connection| {
            let query = sqlx::query(AssertSqlSafe(sql)).bind(now - days * DAY);
            query.execute(connection).await.map(|done| done.rows_affected())
        })
        .await?;
    }
    Ok(deleted)
}

async fn delete_idle_rooms(database: &Database, now: i64) -> Result<(), StoreError> {
    let sql = "DELETE FROM rooms WHERE changed < $1";
    change!(database, |connection| sqlx::query(sql)
        .bind(now - DAY)
        .execute(connection)
        .await
        .map(drop))
    .await
}

/// Every server notes its key each hour, so one that is no longer used is soon forgotten.
async fn compare_keys(
    database: &Database,
    key_fingerprint: Id,
    now: i64,
) -> Result<(), StoreError> {
    note_key(database, key_fingerprint, now).await?;
    let count = "SELECT count(*) FROM signing_keys";
    let forget = "DELETE FROM signing_keys WHERE seen < $1";
    let keys: i64 = change!(database, |connection| {
        let keys = sqlx::query_scalar(count).fetch_one(&mut *connection).await?;
        sqlx::query(forget).bind(now - 2 * HOUR).execute(connection).await?;
        Ok(keys)
    })
    .await?;
    if keys > 1 {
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
    now: i64,
) -> Result<(), StoreError> {
    let sql = "INSERT INTO signing_keys (print, seen) VALUES ($1, $2) \
               ON CONFLICT (print) DO UPDATE SET seen = $2";
    change!(database, |connection| {
        sqlx::query(sql)
            .bind(key_fingerprint.as_str())
            .bind(now)
            .execute(connection)
            .await
            .map(drop)
    })
    .await
}
