//! Reads the versions of watched games, many to a query: all of them now and then, in case a
//! wake-up was lost, and those that are not known when prompted.

use std::{sync::Arc, time::Duration};

use sqlx::AssertSqlSafe;
use tokio::{
    sync::Notify,
    time::{self, MissedTickBehavior},
};

use super::{
    StoreError,
    database::{Database, placeholders, run},
    wake::{Wakers, Woken},
};
use crate::play::Id;

const INTERVAL: Duration = Duration::from_secs(30);
const GAMES_A_QUERY: usize = 100;

pub async fn keep_up(database: Database, wakers: Wakers, prompt: Arc<Notify>) {
    let mut rounds = time::interval(INTERVAL);
    rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let games = tokio::select! {
            _ = rounds.tick() => wakers.watched(|_| true),
            () = prompt.notified() => wakers.watched(|last| last == Woken::Unsure),
        };
        for some in games.chunks(GAMES_A_QUERY) {
            let Ok(versions) = versions(&database, some).await else { break };
            for (id, version) in versions {
                if let Ok(id) = id.parse() {
                    wakers.wake(id, version as u64);
                }
            }
        }
    }
}

async fn versions(database: &Database, games: &[Id]) -> Result<Vec<(String, i64)>, StoreError> {
    let ids = placeholders(0, GAMES_A_QUERY);
    let sql = format!(
        "SELECT id, version FROM games WHERE id IN ({ids}) UNION ALL SELECT id, version FROM rooms WHERE id IN ({ids})"
    );
    run!(database, |readers| {
        let mut query = sqlx::query_as(AssertSqlSafe(sql));
        // A short list is repeated, so that the database has one statement to prepare.
        for id in games.iter().cycle().take(GAMES_A_QUERY) {
            query = query.bind(id.as_str());
        }
        query.fetch_all(readers).await
    })
    .await
}
