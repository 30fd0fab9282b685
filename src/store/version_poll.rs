//! Reads the versions of watched games, many to a query: all of them now and then, in case a
//! wake-up was lost, and those that are not known when prompted.

use std::{sync::Arc, time::Duration};

use sqlx::AssertSqlSafe;
use tokio::sync::Notify;

use super::{
    StoreError,
    database::{Database, placeholders, read},
    watches::{Change, Watches},
};
use crate::{clock::Clock, play::Id};

const INTERVAL: Duration = Duration::from_secs(30);
const IDS_PER_QUERY: usize = 100;

pub async fn run(database: Database, watches: Watches, prompt: Arc<Notify>, clock: Clock) {
    let mut next_poll = clock.instant() + INTERVAL;
    loop {
        let games = tokio::select! {
            () = clock.sleep_until(next_poll) => {
                next_poll = clock.instant() + INTERVAL;
                watches.watched(|_| true)
            }
            () = prompt.notified() => watches.watched(|last| last == Change::Unknown),
        };
        for some in games.chunks(IDS_PER_QUERY) {
            let Ok(versions) = versions(&database, some).await else { break };
            for (id, version) in versions {
                if let Ok(id) = id.parse() {
                    watches.wake(id, version as u64);
                }
            }
        }
    }
}

async fn versions(database: &Database, games: &[Id]) -> Result<Vec<(String, i64)>, StoreError> {
    let ids = placeholders(0, IDS_PER_QUERY);
    let sql = format!(
        "SELECT id, version FROM games WHERE id IN ({ids}) UNION ALL SELECT id, version FROM rooms WHERE id IN ({ids})"
    );
    read!(database, |connection| {
        let mut query = sqlx::query_as(AssertSqlSafe(sql));
        // A short list is repeated, so that the database has one statement to prepare.
        for id in games.iter().cycle().take(IDS_PER_QUERY) {
            query = query.bind(id.as_str());
        }
        query.fetch_all(connection).await
    })
    .await
}
