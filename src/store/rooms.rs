//! Rooms. A change locks its room's row, and commits the room and its games together, so that on any
//! number of servers nobody is paired twice or with a game that is not there.

use sqlx::AssertSqlSafe;
use tokio::time;

use super::{
    Store, StoreError,
    database::{Database, PATIENCE, now, placeholders, run},
    relay::CHANNEL,
    rows::{self, Row, write_rows},
};
use crate::play::{Gathering, Id, Match, Record, Room, RoomAction, RoomRefusal};

/// Who asks what of a room, and when.
#[derive(Clone, Copy)]
pub struct RoomPress {
    pub visitor: Id,
    pub action: RoomAction,
    pub at: u64,
}

/// The room after a press, and why it was refused if it was.
pub type Changed = (Gathering, Option<RoomRefusal>);

impl Store {
    /// Does nothing if there is a room with this id already.
    pub async fn open_room(&self, room: &Room) -> Result<(), StoreError> {
        let sql = "INSERT INTO rooms (id, record, version, changed) VALUES ($1, $2, 1, $3) ON CONFLICT DO NOTHING";
        run!(&self.database, |writer| {
            let query = sqlx::query(sql).bind(room.id().to_string()).bind(room.to_record());
            query.bind(now()).execute(writer).await.map(drop)
        })
        .await
    }

    pub async fn room(&self, id: Id) -> Result<Option<Room>, StoreError> {
        let sql = "SELECT record FROM rooms WHERE id = $1";
        run!(&self.database, |readers| {
            let record = sqlx::query_scalar(sql).bind(id.as_str()).fetch_optional(readers).await?;
            record.map(read_room).transpose()
        })
        .await
    }

    /// A room with the games that matter to a visitor.
    pub async fn gather(&self, room: Room, visitor: Id) -> Result<Gathering, StoreError> {
        let ids = room.games_for(visitor);
        if ids.is_empty() {
            return Ok(Gathering { room, games: Vec::new() });
        }
        let games = run!(&self.database, |readers| {
            let query = sqlx::query_as(AssertSqlSafe(select_games(&ids)));
            read_games(
                ids.iter()
                    .fold(query, |query, id| query.bind(id.as_str()))
                    .fetch_all(readers)
                    .await?,
            )
        });
        Ok(Gathering { games: games.await?, room })
    }

    /// None if there is no such room. It runs as a task, so that a visitor who leaves cannot come
    /// between the commit and the wake-up.
    pub async fn change_room(
        &self,
        id: Id,
        press: RoomPress,
    ) -> Result<Option<Changed>, StoreError> {
        let store = self.clone();
        let change = tokio::spawn(async move {
            let door = &store.doors[usize::from(id.as_str().as_bytes()[0]) % store.doors.len()];
            let _turn =
                time::timeout(PATIENCE, door.lock()).await.map_err(|_| StoreError::Unreachable)?;
            let changed = commit(&store.database, id, press).await?;
            if let Some((Gathering { room, games }, _)) = &changed {
                games.iter().for_each(|(id, game)| store.wakers.wake(*id, game.version()));
                store.wakers.wake(id, room.version);
            }
            Ok(changed)
        });
        change.await.unwrap_or(Err(StoreError::Unconfirmed))
    }
}

async fn commit(
    database: &Database,
    id: Id,
    press: RoomPress,
) -> Result<Option<Changed>, StoreError> {
    let lock = "UPDATE rooms SET version = version WHERE id = $1 RETURNING record";
    let save = "UPDATE rooms SET record = $2, version = $3, changed = $4 WHERE id = $1";
    // SQLite has one writer. PostgreSQL must lock the games too, in the order in which moves do.
    let (lock_games, notify) = match database {
        Database::Sqlite { .. } => ("", String::new()),
        Database::Postgres(_) => (
            r#" ORDER BY id COLLATE "C" FOR UPDATE"#,
            format!(" RETURNING pg_notify('{CHANNEL}', id || ' ' || version)"),
        ),
    };
    let mut is_sent = false;
    let changed = run!(database, |writer| {
        let mut transaction = writer.begin().await?;
        let record = sqlx::query_scalar(lock).bind(id.as_str()).fetch_optional(&mut *transaction);
        let Some(room) = record.await?.map(read_room).transpose()? else { return Ok(None) };
        let (ids, mut games) = (room.games_for(press.visitor), Vec::new());
        if press.action.needs_games() && !ids.is_empty() {
            let query = sqlx::query_as(AssertSqlSafe(select_games(&ids) + lock_games));
            let query = ids.iter().fold(query, |query, id| query.bind(id.as_str()));
            games = read_games(query.fetch_all(&mut *transaction).await?)?;
        }

        let before = Gathering { room, games };
        let mut after = before.clone();
        let refusal = after.apply(press.visitor, press.action, press.at).err();
        let changed_games = after.games.iter().filter(|game| !before.games.contains(game));
        let rows: Vec<Row> = changed_games.filter_map(|(id, game)| Row::of(*id, game)).collect();
        if !rows.is_empty() {
            write_rows!(database, rows).fetch_all(&mut *transaction).await?;
        }
        if after.room != before.room {
            let query = sqlx::query(AssertSqlSafe([save, &notify].concat())).bind(id.as_str());
            let query = query.bind(after.room.to_record()).bind(after.room.version as i64);
            query.bind(now()).execute(&mut *transaction).await?;
        }
        is_sent = true;
        transaction.commit().await?;
        Ok(Some((after, refusal)))
    });
    changed.await.map_err(|why| if is_sent { why.after_sending() } else { why })
}

fn select_games(ids: &[Id]) -> String {
    format!("SELECT id, record FROM games WHERE id IN ({})", placeholders(0, ids.len()))
}

fn read_games(found: Vec<(String, String)>) -> Result<Vec<(Id, Match)>, sqlx::Error> {
    let read = |(id, record): (String, String)| id.parse().ok().zip(rows::read(&record).ok());
    found.into_iter().map(read).collect::<Option<_>>().ok_or(damaged(StoreError::Damaged))
}

fn read_room(record: String) -> Result<Room, sqlx::Error> {
    Room::from_record(&record).map_err(damaged)
}

fn damaged(why: impl std::error::Error + Send + Sync + 'static) -> sqlx::Error {
    sqlx::Error::Decode(Box::new(why))
}
