//! The SQL of rooms and queues. A change locks the row, and commits it together with the matches that it
//! makes or ends, so that on any number of servers nobody is paired twice or with a game that is not there.

use super::{
    StoreError,
    connection::{Connection, Value},
    database::{Database, placeholders, seconds},
    notifications::CHANNEL,
    rows::{self, MatchRow},
    watches::Change,
};
use crate::play::{
    Id,
    matchmaking::{Archive, MatchFilter, Matches, Matchmaker, Request},
};

pub struct Committed<M: Matchmaker> {
    pub after: M,
    /// One for each request.
    pub outcomes: Vec<M::Outcome>,
}

pub async fn create(
    database: &Database,
    new: &impl Matchmaker,
    now: u64,
) -> Result<(), StoreError> {
    let sql = "INSERT INTO rooms (id, record, version, changed, days_kept) VALUES ($1, $2, 1, $3, $4) ON CONFLICT DO NOTHING";
    let values =
        vec![new.id().into(), new.to_row().into(), seconds(now).into(), new.days_kept().into()];
    database.write(sql, values).await.map(drop).map_err(StoreError::with_nothing_stored)
}

/// Carries out the requests in order, in one transaction. None if there is no such row.
pub async fn commit<M: Matchmaker>(
    database: &Database,
    id: Id,
    requests: Vec<Request<M::Action>>,
    now: u64,
) -> Result<Option<Committed<M>>, StoreError> {
    let (mut is_sent, mut changes) = (false, Vec::new());
    let committing = database.writers.run(async |connection| {
        // An id has only letters and digits, so it needs no escaping.
        let begin =
            format!("BEGIN; UPDATE rooms SET version = version WHERE id = '{id}' RETURNING record");
        let Some(locked) = connection.script(&begin).await?.pop() else {
            return connection.script("ROLLBACK").await.map(|_| None);
        };
        let before: M = rows::parse(locked.text(0)).map_err(damaged)?;
        let matches = lock_matches(database, connection, before.matches_needed(&requests)).await?;
        let (mut committed, rows) = apply_all(before.clone(), matches, requests, now).await?;
        if !rows.is_empty() {
            let (sql, values) = rows::upsert(database, &Vec::from_iter(&rows));
            connection.query(&sql, values).await?;
            changes.extend(rows.iter().map(MatchRow::change));
        }
        for Archive { number, summary, record } in committed.after.take_archives() {
            let sql =
                "INSERT INTO tournaments (room, number, summary, record) VALUES ($1, $2, $3, $4)";
            connection
                .query(sql, vec![id.into(), (number as u64).into(), summary.into(), record.into()])
                .await?;
        }
        let after = &committed.after;
        if *after != before {
            let visitors = after.concerns(&before);
            let change = Change { row: id, version: after.version(), visitors };
            save(database, connection, after, &change, now).await?;
            changes.push(change);
        }
        is_sent = true;
        connection.script("COMMIT").await?;
        Ok(Some(committed))
    });
    let committed =
        committing.await.map_err(|why| if is_sent { why } else { why.with_nothing_stored() });
    database.announce(committed.as_ref().map(|_| changes).map_err(|why| *why));
    committed
}

async fn lock_matches(
    database: &Database,
    connection: &mut Connection,
    filter: MatchFilter,
) -> sqlx::Result<Matches> {
    let (MatchFilter::WithIds(ids) | MatchFilter::OfPlayers { players: ids, .. }) = &filter;
    if ids.is_empty() {
        return Ok(Matches::default());
    }
    let list = placeholders(0, ids.len());
    let mut values: Vec<Value> = ids.iter().map(|&id| id.into()).collect();
    let condition = match filter {
        MatchFilter::WithIds(_) => format!("id IN ({list})"),
        MatchFilter::OfPlayers { changed_since, .. } => {
            values.push(seconds(changed_since).into());
            // The sum keeps the database from choosing the index on `changed` over those on the players.
            let since = values.len();
            format!("(player_x IN ({list}) OR player_o IN ({list})) AND changed + 0 >= ${since}")
        }
    };
    // SQLite has one writer. PostgreSQL must lock the games too, in the order in which moves do.
    let lock = if database.is_postgres() { r#"ORDER BY id COLLATE "C" FOR UPDATE"# } else { "" };
    let sql = format!("SELECT id, record FROM games WHERE {condition} {lock}");
    let found = connection.query(&sql, values).await?;
    found.iter().map(rows::parse_match).collect::<Result<_, _>>().map(Matches).map_err(damaged)
}

/// Also gives the rows of the matches that changed. It takes a thread of its own, since pairing a large room
/// late in a tournament is a search.
async fn apply_all<M: Matchmaker>(
    mut after: M,
    before: Matches,
    requests: Vec<Request<M::Action>>,
    now: u64,
) -> sqlx::Result<(Committed<M>, Vec<MatchRow>)> {
    let applying = tokio::task::spawn_blocking(move || {
        let mut matches = before.clone();
        let outcomes = requests.iter().map(|request| after.apply(&mut matches, request)).collect();
        let changed = matches.0.iter().filter(|found| !before.0.contains(found));
        let rows = changed.map(|(id, online)| MatchRow::of(*id, online, now)).collect();
        (Committed { after, outcomes }, rows)
    });
    applying.await.map_err(|error| sqlx::Error::Io(error.into()))
}

async fn save(
    database: &Database,
    connection: &mut Connection,
    after: &impl Matchmaker,
    change: &Change,
    now: u64,
) -> sqlx::Result<()> {
    let mut sql =
        "UPDATE rooms SET record = $2, version = $3, changed = $4, days_kept = $5 WHERE id = $1"
            .to_owned();
    let mut values = vec![
        change.row.into(),
        after.to_row().into(),
        change.version.into(),
        seconds(now).into(),
        after.days_kept().into(),
    ];
    if database.is_postgres() {
        sql += &format!(" RETURNING pg_notify('{CHANNEL}', $6)");
        values.push(change.to_payload().into());
    }
    connection.query(&sql, values).await.map(drop)
}

fn damaged(why: StoreError) -> sqlx::Error {
    sqlx::Error::Decode(Box::new(why))
}
