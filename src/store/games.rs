//! Online matches.

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use super::{
    Store, StoreError,
    connection::ResultRow,
    database::Database,
    reader::Reader,
    rows::{MatchRow, parse, parse_match},
};
use crate::{
    clock::Clock,
    play::{
        Id,
        matchmaking::Matches,
        online::{OnlineEvent, OnlineMatch},
    },
};

const MAX_LISTED: usize = 100;
/// For this long a finished match may well bring an offer of a rematch.
const LIVE_AFTER_END_SECONDS: u64 = 30 * 60;

/// A match in a player's list.
#[derive(Clone)]
pub struct ListedMatch {
    pub id: Id,
    pub online: OnlineMatch,
    pub idle: Duration,
}

pub(super) struct MatchReaders {
    by_id: Reader<(Id, OnlineMatch)>,
    by_visitor: Reader<ListedMatch>,
    live_by_player: Reader<ListedMatch>,
}

impl MatchReaders {
    pub fn start(database: &Arc<Database>, clock: &Clock) -> Self {
        let by_id = "SELECT id, record FROM games WHERE id IN (KEYS)";
        let all = listing(&["player_x", "player_o", "former_x", "former_o"], "TRUE");
        let is_live = format!("NOT finished OR $1 - changed < {LIVE_AFTER_END_SECONDS}");
        let live = listing(&["player_x", "player_o"], &is_live);
        Self {
            by_id: Reader::start(database, clock, by_id, parse_match),
            by_visitor: Reader::start(database, clock, &all, parse_listed),
            live_by_player: Reader::start(database, clock, &live, parse_listed),
        }
    }
}

/// The query for each visitor's matches, by the columns that may name them: unfinished ones first, then the latest.
fn listing(columns: &[&str], condition: &str) -> String {
    let select = |column: &&str| -> String {
        format!(
            "SELECT {column} AS visitor, id, record, finished, changed FROM games \
             WHERE {column} IN (KEYS) AND ({condition})"
        )
    };
    format!(
        "SELECT visitor, id, record, $1 - changed FROM (\
           SELECT *, row_number() OVER (PARTITION BY visitor ORDER BY finished, changed DESC, id) AS place \
           FROM ({}) AS seats\
         ) AS ranked WHERE place <= {MAX_LISTED} ORDER BY place",
        Vec::from_iter(columns.iter().map(select)).join(" UNION ALL ")
    )
}

fn parse_listed(row: &ResultRow) -> Result<ListedMatch, StoreError> {
    Ok(ListedMatch {
        id: row.text(1).parse().map_err(|()| StoreError::Damaged)?,
        online: parse(row.text(2))?,
        idle: Duration::from_secs(row.number(3).try_into().unwrap_or(0)),
    })
}

impl Store {
    /// Does nothing if there is a match with this id already.
    pub async fn create(&self, id: Id, online: &OnlineMatch) -> Result<(), StoreError> {
        let written = self.writer.write(MatchRow::of(id, online, self.clock.now())).await;
        // Nobody has its link yet, so it does not matter if it was stored after all.
        written.map(drop).map_err(StoreError::with_nothing_stored)
    }

    pub async fn load(&self, id: Id) -> Result<Option<OnlineMatch>, StoreError> {
        let Matches(mut found) = self.load_matches(vec![id]).await?;
        Ok(found.pop().map(|(_, online)| online.at(self.clock.now())))
    }

    /// Those of them that exist.
    pub async fn load_matches(&self, ids: Vec<Id>) -> Result<Matches, StoreError> {
        self.readers.by_id.read(ids).await?.into_iter().collect::<Result<_, _>>().map(Matches)
    }

    /// Commits a match that is one change ahead of the stored one. Says no if another got there first.
    pub async fn save(&self, id: Id, online: &OnlineMatch) -> Result<bool, StoreError> {
        if online.has_just_replaced_game() {
            self.keep_finished_game(id, online).await?;
        }
        self.writer.write(MatchRow::of(id, online, self.clock.now())).await
    }

    /// A finished game cannot change, so no harm is done if the rematch then fails to commit.
    async fn keep_finished_game(&self, id: Id, next: &OnlineMatch) -> Result<(), StoreError> {
        let sql = "INSERT INTO earlier_games (id, number, record) \
                   SELECT id, $2, record FROM games WHERE id = $1 AND version = $3 - 1 \
                   ON CONFLICT DO NOTHING";
        let values = vec![id.into(), next.current.score().games().into(), next.version().into()];
        self.database.write(sql, values).await.map(drop).map_err(StoreError::with_nothing_stored)
    }

    /// The latest matches in which a visitor has a seat or has lost one: unfinished ones first.
    pub async fn matches_of(&self, visitor: Id) -> Result<Vec<ListedMatch>, StoreError> {
        self.list(&self.readers.by_visitor, visitor).await
    }

    /// Those in which they have a seat, and that are unfinished or have just ended.
    pub async fn live_matches_of(&self, visitor: Id) -> Result<Vec<ListedMatch>, StoreError> {
        let mut listed = self.list(&self.readers.live_by_player, visitor).await?;
        // A flag falls without a write, so the row does not say that its game is over.
        listed.retain(|it| !it.online.is_finished() || it.idle.as_secs() < LIVE_AFTER_END_SECONDS);
        Ok(listed)
    }

    async fn list(
        &self,
        reader: &Reader<ListedMatch>,
        visitor: Id,
    ) -> Result<Vec<ListedMatch>, StoreError> {
        let undamaged = reader.read(vec![visitor]).await?.into_iter().flatten();
        let now = self.clock.now();
        let shown = undamaged.filter(|listed| listed.online.event != OnlineEvent::Cancelled);
        Ok(shown.map(|listed| ListedMatch { online: listed.online.at(now), ..listed }).collect())
    }

    /// A match as it was at the end of each of these games of its series, the latest first.
    pub async fn earlier_games(
        &self,
        id: Id,
        numbers: RangeInclusive<u64>,
    ) -> Result<Vec<OnlineMatch>, StoreError> {
        let sql = "SELECT record FROM earlier_games WHERE id = $1 AND number BETWEEN $2 AND $3 ORDER BY number DESC";
        let (first, last) = numbers.into_inner();
        let rows = self.database.read(sql, vec![id.into(), first.into(), last.into()]).await?;
        rows.iter().map(|row| parse(row.text(0))).collect()
    }
}
