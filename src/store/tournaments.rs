//! What a room holds besides its own row: its earlier tournaments, and its games.

use std::ops::RangeInclusive;

use super::{Store, StoreError, connection::Value, maintenance::GAMES_PER_DELETION, rows::parse};
use crate::play::{
    Code,
    online::OnlineMatch,
    room::{Room, Summary},
};

fn bounds(numbers: RangeInclusive<usize>) -> [Value; 2] {
    [*numbers.start(), *numbers.end()].map(|number| (number as u64).into())
}

impl Store {
    /// The oldest first.
    pub async fn earlier_summaries(&self, code: Code) -> Result<Vec<Summary>, StoreError> {
        let sql = "SELECT summary FROM tournaments WHERE room = $1 ORDER BY number";
        self.database
            .read(sql, vec![code.id().into()])
            .await?
            .iter()
            .map(|row| parse(row.text(0)))
            .collect()
    }

    /// The room as it was at the end of each of these, the oldest first.
    pub async fn earlier_tournaments(
        &self,
        code: Code,
        numbers: RangeInclusive<usize>,
    ) -> Result<Vec<Room>, StoreError> {
        let sql = "SELECT record FROM tournaments WHERE room = $1 AND number BETWEEN $2 AND $3 ORDER BY number";
        let values = [code.id().into()].into_iter().chain(bounds(numbers)).collect();
        self.database.read(sql, values).await?.iter().map(|row| parse(row.text(0))).collect()
    }

    /// In the order of their rounds.
    pub async fn games_of_rounds(
        &self,
        room: &Room,
        rounds: RangeInclusive<usize>,
    ) -> Result<Vec<OnlineMatch>, StoreError> {
        let sql = "SELECT record FROM games WHERE room = $1 AND tournament = $2 AND round BETWEEN $3 AND $4 ORDER BY round, id";
        let values = [room.code.id().into(), (room.tournament as u64).into()]
            .into_iter()
            .chain(bounds(rounds))
            .collect();
        self.database.read(sql, values).await?.iter().map(|row| parse(row.text(0))).collect()
    }

    /// With its tournaments and its games. Those go a few at a time, so that moves pass between them.
    pub async fn delete_room(&self, code: Code) -> Result<(), StoreError> {
        let id = code.id();
        let games = format!(
            "DELETE FROM games WHERE id IN \
             (SELECT id FROM games WHERE room = $1 LIMIT {GAMES_PER_DELETION}) RETURNING id"
        );
        // The room goes last, so that after a failure its host can try again.
        while !self.database.write(&games, vec![id.into()]).await?.is_empty() {}
        self.database.write("DELETE FROM rooms WHERE id = $1", vec![id.into()]).await.map(drop)
    }
}
