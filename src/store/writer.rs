//! Writes matches. Those that arrive while the disk is syncing go together into the next commit,
//! so a slow disk delays each a little and does not limit how many there can be.

use sqlx::AssertSqlSafe;
use tokio::{
    sync::{mpsc, oneshot},
    time,
};

use super::{
    StoreError,
    database::{Database, PATIENCE, now, placeholders, run},
    relay::CHANNEL,
    wake::Wakers,
};
use crate::play::{Id, Match, Record};

const LARGEST_COMMIT: usize = 64;
const COLUMNS: [&str; 9] = [
    "id", "record", "version", "player_x", "player_o", "finished", "changed", "former_x",
    "former_o",
];

struct Change {
    id: Id,
    record: String,
    version: u64,
    /// X's and O's.
    players: [Option<String>; 2],
    last_holders: [Option<String>; 2],
    is_finished: bool,
    answer: oneshot::Sender<Result<bool, StoreError>>,
}

/// The commits are made by a task of their own: a request is dropped when its visitor leaves, and
/// the opponent must still be woken.
#[derive(Clone)]
pub struct Writer(mpsc::Sender<Change>);

impl Writer {
    pub fn start(database: Database, wakers: Wakers) -> Self {
        let (sender, queue) = mpsc::channel(LARGEST_COMMIT);
        tokio::spawn(write_all(queue, database, wakers));
        Self(sender)
    }

    /// Commits a match that is new, or one change ahead of the stored one. Says no to any other.
    pub async fn write(&self, id: Id, current: &Match) -> Result<bool, StoreError> {
        let (answer, answered) = oneshot::channel();
        let seats = current.seats().ok_or(StoreError::Damaged)?;
        let change = Change {
            id,
            record: current.to_record(),
            version: current.version(),
            players: [Some(seats.x), seats.o].map(|player| Some(player?.to_string())),
            last_holders: seats.handovers.past.map(|past| Some(past.last_holder?.to_string())),
            is_finished: current.is_at_rest(),
            answer,
        };
        let committed = async {
            self.0.send(change).await.ok()?;
            answered.await.ok()
        };
        let outcome = time::timeout(PATIENCE, committed).await.ok().flatten();
        outcome.unwrap_or(Err(StoreError::Unreachable))
    }
}

async fn write_all(mut queue: mpsc::Receiver<Change>, database: Database, wakers: Wakers) {
    let mut waiting: Vec<Change> = Vec::new();
    loop {
        let room = LARGEST_COMMIT - waiting.len();
        let has_more = waiting.is_empty() || !queue.is_empty();
        if has_more && queue.recv_many(&mut waiting, room).await == 0 {
            return;
        }
        let changes = one_for_each_match(&mut waiting);
        let saved = commit(&database, &changes).await;
        for Change { id, version, answer, .. } in changes {
            let is_saved = saved.as_ref().map(|ids| ids.iter().any(|saved| saved == id.as_str()));
            if is_saved == Ok(true) {
                wakers.wake(id, version);
            }
            let _ = answer.send(is_saved.map_err(|why| *why));
        }
    }
}

/// A statement can change a row only once, so a match's later changes are left to wait.
fn one_for_each_match(waiting: &mut Vec<Change>) -> Vec<Change> {
    // In one order on every server, so that two commits cannot wait for each other.
    waiting.sort_by(|one, other| one.id.as_str().cmp(other.id.as_str()));
    let mut previous: Option<Id> = None;
    waiting.extract_if(.., |change| previous.replace(change.id) != Some(change.id)).collect()
}

/// The ids of the changes that were taken.
async fn commit(database: &Database, changes: &[Change]) -> Result<Vec<String>, StoreError> {
    let sql = statement(database, changes.len());
    run!(database, |writer| {
        let mut query = sqlx::query_scalar(AssertSqlSafe(sql));
        for change in changes {
            query = query
                .bind(change.id.as_str())
                .bind(&change.record)
                .bind(change.version as i64)
                .bind(&change.players[0])
                .bind(&change.players[1])
                .bind(change.is_finished)
                .bind(now())
                .bind(&change.last_holders[0])
                .bind(&change.last_holders[1]);
        }
        query.fetch_all(writer).await
    })
    .await
}

fn statement(database: &Database, matches: usize) -> String {
    let row = |index: usize| format!("({})", placeholders(index * COLUMNS.len(), COLUMNS.len()));
    let rows = (0..matches).map(row).collect::<Vec<String>>().join(", ");
    let columns = COLUMNS.join(", ");
    let updates = COLUMNS.map(|column| format!("{column} = excluded.{column}"))[1..].join(", ");
    let write = format!(
        "INSERT INTO games ({columns}) VALUES {rows} ON CONFLICT (id) DO UPDATE SET {updates} \
         WHERE games.version = excluded.version - 1 RETURNING id, version"
    );
    match database {
        Database::Sqlite { .. } => write,
        // In the same statement, so that the other servers hear of exactly what is committed.
        Database::Postgres(_) => format!(
            "WITH saved AS ({write}) SELECT id, pg_notify('{CHANNEL}', id || ' ' || version) FROM saved"
        ),
    }
}
