//! Rooms and queues. The requests that reach one of them while it is being written go together into
//! its next transaction, so a rush costs a few syncs and holds one connection.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::Instant,
};

use tokio::{runtime::Handle, sync::oneshot};

use super::{
    StoreError,
    database::Database,
    matchmaker_sql::{self as sql, Committed},
    pool::TIMEOUT,
    reader::Reader,
    rows,
};
use crate::{
    clock::Clock,
    mutex::lock,
    play::{
        Id,
        matchmaking::{Matchmaker, Request},
    },
};

const MAX_BATCH: usize = 128;

/// The row after the change, and what came of the request. None if there is no such row.
type Answer<M> = Result<Option<(Arc<M>, <M as Matchmaker>::Outcome)>, StoreError>;

struct Waiting<M: Matchmaker> {
    request: Request<M::Action>,
    since: Instant,
    answer: oneshot::Sender<Answer<M>>,
}

pub struct Matchmakers<M: Matchmaker> {
    database: Arc<Database>,
    reader: Reader<Arc<M>>,
    clock: Clock,
    /// A transaction on a request's own thread would hold its locks while that thread serves others.
    runtime: Handle,
    /// When a transaction last succeeded. A line that is long but moving is no reason to give up.
    last_commit: Mutex<Instant>,
    /// A row has an entry here while a task is serving it.
    waiting: Mutex<HashMap<Id, VecDeque<Waiting<M>>>>,
}

impl<M: Matchmaker> Matchmakers<M> {
    pub(super) fn new(database: &Arc<Database>, clock: &Clock) -> Arc<Self> {
        let sql = "SELECT id, record FROM rooms WHERE id IN (KEYS)";
        Arc::new(Self {
            database: Arc::clone(database),
            reader: Reader::start(database, clock, sql, |row| {
                rows::parse(row.text(1)).map(Arc::new)
            }),
            clock: clock.clone(),
            runtime: Handle::current(),
            last_commit: Mutex::new(Instant::now()),
            waiting: Mutex::default(),
        })
    }

    /// Does nothing if there is one with this id already.
    pub async fn create(&self, new: &M) -> Result<(), StoreError> {
        sql::create(&self.database, new, self.clock.now()).await
    }

    pub async fn load(&self, id: Id) -> Result<Option<Arc<M>>, StoreError> {
        Ok(self.load_all(vec![id]).await?.pop())
    }

    /// Those of them that exist, in that order.
    pub async fn load_all(&self, ids: Vec<Id>) -> Result<Vec<Arc<M>>, StoreError> {
        let now = self.clock.now();
        let as_it_stands = |stored: Arc<M>| stored.at(now).map_or(stored, Arc::new);
        self.reader.read(ids).await?.into_iter().map(|row| row.map(as_it_stands)).collect()
    }

    /// A task carries it out, so that a visitor who leaves cannot come between the commit and the wake-up.
    pub async fn change(self: &Arc<Self>, id: Id, request: Request<M::Action>) -> Answer<M> {
        let (answer, answered) = oneshot::channel();
        let start_task = || {
            self.runtime.spawn(Arc::clone(self).serve(id));
            VecDeque::new()
        };
        let waiting = Waiting { request, since: Instant::now(), answer };
        lock(&self.waiting).entry(id).or_insert_with(start_task).push_back(waiting);
        answered.await.unwrap_or(Err(StoreError::Unconfirmed))
    }

    async fn serve(self: Arc<Self>, id: Id) {
        let mut delay_cause = StoreError::Busy;
        while let Ok(_permit) = self.database.transactions.acquire().await
            && let Some(mut batch) = self.next_batch(id)
        {
            let last_commit = *lock(&self.last_commit);
            let is_late =
                |waiting: &mut Waiting<M>| waiting.since.max(last_commit).elapsed() > TIMEOUT;
            for late in batch.extract_if(.., is_late) {
                let _ = late.answer.send(Err(delay_cause.report(&"a change waited too long")));
            }
            if !batch.is_empty()
                && let Err(why) = self.commit(id, batch).await
            {
                delay_cause = why.with_nothing_stored();
            }
        }
    }

    fn next_batch(&self, id: Id) -> Option<Vec<Waiting<M>>> {
        let mut rows = lock(&self.waiting);
        let mut waiting = rows.remove(&id).filter(|waiting| !waiting.is_empty())?;
        let batch = waiting.drain(..waiting.len().min(MAX_BATCH)).collect();
        rows.insert(id, waiting);
        Some(batch)
    }

    async fn commit(&self, id: Id, batch: Vec<Waiting<M>>) -> Result<(), StoreError> {
        let (requests, answers): (Vec<_>, Vec<_>) =
            batch.into_iter().map(|waiting| (waiting.request, waiting.answer)).unzip();
        match sql::commit::<M>(&self.database, id, requests, self.clock.now()).await {
            Ok(Some(Committed { after, outcomes })) => {
                *lock(&self.last_commit) = Instant::now();
                let after = Arc::new(after);
                for (answer, outcome) in answers.into_iter().zip(outcomes) {
                    let _ = answer.send(Ok(Some((Arc::clone(&after), outcome))));
                }
                Ok(())
            }
            missing_or_failed => {
                let result = missing_or_failed.map(drop);
                for answer in answers {
                    let _ = answer.send(result.map(|()| None));
                }
                result
            }
        }
    }
}
