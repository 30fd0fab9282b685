//! Online matches. Both databases take the same SQL.

use std::{ops::RangeInclusive, time::Duration};

use super::{
    Store, StoreError,
    database::{change, read, seconds},
    rows::{MatchRow, parse},
};
use crate::play::{
    Id,
    online::{OnlineEvent, OnlineMatch},
};

/// A match in a player's list.
pub struct ListedMatch {
    pub id: Id,
    pub online: OnlineMatch,
    pub idle: Duration,
}

impl Store {
    /// Does nothing if there is a match with this id already.
    pub async fn create(&self, id: Id, online: &OnlineMatch) -> Result<(), StoreError> {
        let written = self.writer.write(MatchRow::of(id, online, self.clock.now())).await;
        // Nobody has its link yet, so it does not matter if it was stored after all.
        written.map(drop).map_err(StoreError::with_nothing_stored)
    }

    pub async fn load(&self, id: Id) -> Result<Option<OnlineMatch>, StoreError> {
        let sql = "SELECT record FROM games WHERE id = $1";
        let record: Option<String> = read!(&self.database, |connection| {
            sqlx::query_scalar(sql).bind(id.as_str()).fetch_optional(connection).await
        })
        .await?;
        let found: Option<OnlineMatch> = record.as_deref().map(parse).transpose()?;
        if let Some(online) = &found {
            self.watches.note_players(id, &online.seats);
        }
        Ok(found.map(|online| online.at(self.clock.now())))
    }

    /// Commits a match that is one change ahead of the stored one. Says no if another got there first.
    pub async fn save(&self, id: Id, online: &OnlineMatch) -> Result<bool, StoreError> {
        if online.event == OnlineEvent::Rematched {
            self.keep_finished_game(id, online).await?;
        }
        self.writer.write(MatchRow::of(id, online, self.clock.now())).await
    }

    /// A finished game cannot change, so no harm is done if the rematch then fails to commit.
    async fn keep_finished_game(&self, id: Id, next: &OnlineMatch) -> Result<(), StoreError> {
        let sql = "INSERT INTO earlier_games (id, number, record) \
                   SELECT id, $2, record FROM games WHERE id = $1 AND version = $3 - 1 \
                   ON CONFLICT DO NOTHING";
        let (number, version) = (next.current.score().games() as i64, next.version() as i64);
        change!(&self.database, |connection| {
            let query = sqlx::query(sql).bind(id.as_str()).bind(number).bind(version);
            query.execute(connection).await.map(drop)
        })
        .await
        .map_err(StoreError::with_nothing_stored)
    }

    /// The latest matches in which a visitor has a seat or has lost one: unfinished ones first.
    pub async fn matches_of(&self, visitor: Id) -> Result<Vec<ListedMatch>, StoreError> {
        let sql = "SELECT id, record, changed FROM games \
                   WHERE player_x = $1 OR player_o = $1 OR former_x = $1 OR former_o = $1 \
                   ORDER BY finished, changed DESC LIMIT 100";
        let rows: Vec<(String, String, i64)> =
            read!(&self.database, |connection| sqlx::query_as(sql)
                .bind(visitor.as_str())
                .fetch_all(connection)
                .await)
            .await?;
        let listing = |(id, record, changed): &(String, String, i64)| -> Option<ListedMatch> {
            let idle = Duration::from_secs(
                seconds(self.clock.now()).saturating_sub(*changed).try_into().unwrap_or(0),
            );
            let online = parse::<OnlineMatch>(record).ok()?.at(self.clock.now());
            Some(ListedMatch { id: id.parse().ok()?, online, idle })
        };
        Ok(rows.iter().filter_map(listing).collect())
    }

    /// The match with this public digest, among those in which a visitor has a seat.
    pub async fn find_own(&self, visitor: Id, digest: Id) -> Result<Option<Id>, StoreError> {
        let sql = "SELECT id FROM games WHERE player_x = $1 OR player_o = $1 ORDER BY changed DESC LIMIT 1000";
        let ids: Vec<String> = read!(&self.database, |connection| sqlx::query_scalar(sql)
            .bind(visitor.as_str())
            .fetch_all(connection)
            .await)
        .await?;
        Ok(ids.iter().filter_map(|id| id.parse().ok()).find(|id: &Id| id.public_digest() == digest))
    }

    /// A match as it was at the end of each of these games of its series, the latest first.
    pub async fn earlier_games(
        &self,
        id: Id,
        numbers: RangeInclusive<u64>,
    ) -> Result<Vec<OnlineMatch>, StoreError> {
        let sql = "SELECT record FROM earlier_games WHERE id = $1 AND number BETWEEN $2 AND $3 ORDER BY number DESC";
        let (first, last) = (*numbers.start() as i64, *numbers.end() as i64);
        let records: Vec<String> = read!(&self.database, |connection| {
            sqlx::query_scalar(sql)
                .bind(id.as_str())
                .bind(first)
                .bind(last)
                .fetch_all(connection)
                .await
        })
        .await?;
        records.iter().map(|record| parse(record)).collect()
    }
}
