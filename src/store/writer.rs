//! Writes matches. Those that arrive while the disk is syncing go together into the next commit,
//! so a slow disk delays each a little and does not limit how many there can be.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{mpsc, oneshot},
    time,
};

use super::{
    StoreError,
    database::Database,
    rows::{self, MatchRow},
};
use crate::play::Id;

const MAX_BATCH: usize = 64;
/// A commit that takes longer is probably waiting for one match's lock, so the next does not wait for it.
const SLOW_COMMIT: Duration = Duration::from_millis(100);

struct Write {
    row: MatchRow,
    answer: oneshot::Sender<Result<bool, StoreError>>,
}

/// The commits are made by a task of their own: a request is dropped when its visitor leaves, and
/// the opponent must still be woken.
#[derive(Clone)]
pub struct Writer(mpsc::Sender<Write>);

impl Writer {
    pub fn start(database: Arc<Database>) -> Self {
        let (sender, queue) = mpsc::channel(MAX_BATCH);
        tokio::spawn(write_all(queue, database));
        Self(sender)
    }

    /// Commits a match that is new, or one change ahead of the stored one. Says no to any other.
    pub async fn write(&self, row: MatchRow) -> Result<bool, StoreError> {
        let (answer, answered) = oneshot::channel();
        self.0.send(Write { row, answer }).await.map_err(|_| StoreError::Unreachable)?;
        answered.await.unwrap_or(Err(StoreError::Unconfirmed))
    }
}

async fn write_all(mut queue: mpsc::Receiver<Write>, database: Arc<Database>) {
    let mut waiting: Vec<Write> = Vec::new();
    loop {
        let room = MAX_BATCH - waiting.len();
        let has_more = waiting.is_empty() || !queue.is_empty();
        if has_more && queue.recv_many(&mut waiting, room).await == 0 {
            return;
        }
        let writes = one_for_each_match(&mut waiting);
        let committing = tokio::spawn(commit(writes, Arc::clone(&database)));
        let _ = time::timeout(SLOW_COMMIT, committing).await;
    }
}

async fn commit(writes: Vec<Write>, database: Arc<Database>) {
    let rows: Vec<&MatchRow> = writes.iter().map(|write| &write.row).collect();
    let (sql, values) = rows::upsert(&database, &rows);
    let saved = database.write(&sql, values).await;
    let is_saved = |row: &MatchRow| -> Result<bool, StoreError> {
        Ok(saved.as_ref().map_err(|why| *why)?.iter().any(|it| it.text(0) == row.id.as_str()))
    };
    let changes =
        rows.iter().filter_map(|row| is_saved(row).map(|is| is.then(|| row.change())).transpose());
    database.announce(changes.collect());
    for Write { row, answer } in writes {
        let _ = answer.send(is_saved(&row));
    }
}

/// A statement can change a row only once, so a match's later changes are left to wait.
fn one_for_each_match(waiting: &mut Vec<Write>) -> Vec<Write> {
    // In one order on every server, so that two commits cannot wait for each other.
    waiting.sort_by(|one, other| one.row.id.as_str().cmp(other.row.id.as_str()));
    let mut previous: Option<Id> = None;
    waiting
        .extract_if(.., |change| previous.replace(change.row.id) != Some(change.row.id))
        .collect()
}
