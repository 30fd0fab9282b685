//! Who last looked at each queue on this server. Waiting is not written to the database, and this is
//! what lets a newcomer be paired at once, and not at the waiting visitor's next look.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::play::Id;

/// A visitor and the end of their lease, by queue. One is enough, since two who are present are paired.
#[derive(Default)]
pub struct Presence(Mutex<HashMap<Id, (Id, u64)>>);

impl Presence {
    pub fn note(&self, queue: Id, visitor: Id, until: u64) {
        self.queues().insert(queue, (visitor, until));
    }

    pub fn at(&self, queue: Id, now: u64) -> Option<Id> {
        self.queues().get(&queue).filter(|(_, until)| *until > now).map(|(visitor, _)| *visitor)
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<Id, (Id, u64)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
