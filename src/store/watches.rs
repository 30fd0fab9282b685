//! Wakes those who wait for a row to change. The stored row is the truth, so a wake-up that is repeated does no harm.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::Notify;

use crate::{mutex::lock, play::Id};

/// A commit to a match, a room or a queue.
pub struct Change {
    pub row: Id,
    pub version: u64,
    /// Whom it concerns, on whatever page they are.
    pub visitors: Vec<Id>,
}

/// The rows that have changed, each with its new version. Version 0 says that anything may have.
pub type Versions = HashMap<Id, u64>;

#[derive(Default)]
struct Inbox {
    versions: Mutex<Versions>,
    bell: Notify,
}

#[derive(Clone, Default)]
pub struct Watches {
    /// By topic, which is the id of a row or of a visitor.
    inboxes: Arc<Mutex<HashMap<Id, Vec<Arc<Inbox>>>>>,
    new_watch: Arc<Notify>,
}

impl Watches {
    pub fn watch(&self) -> Watch {
        Watch { watches: self.clone(), inbox: Arc::default(), topics: Vec::new() }
    }

    pub fn wake(&self, Change { row, version, visitors }: &Change) {
        let inboxes = lock(&self.inboxes);
        let topics = visitors.iter().chain([row]);
        for inbox in topics.filter_map(|topic| inboxes.get(topic)).flatten() {
            inbox.deliver(*row, *version);
        }
    }

    /// For when wake-ups may have been lost.
    pub fn wake_all(&self) {
        for (topic, inboxes) in lock(&self.inboxes).iter() {
            inboxes.iter().for_each(|inbox| inbox.deliver(*topic, 0));
        }
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.inboxes).is_empty()
    }

    pub async fn until_any(&self) {
        while self.is_empty() {
            self.new_watch.notified().await;
        }
    }
}

impl Inbox {
    fn deliver(&self, row: Id, version: u64) {
        let mut versions = lock(&self.versions);
        let known = versions.entry(row).or_insert(version);
        *known = if version.min(*known) == 0 { 0 } else { version.max(*known) };
        self.bell.notify_one();
    }
}

/// One page's interest in some topics, until it is dropped.
pub struct Watch {
    watches: Watches,
    inbox: Arc<Inbox>,
    topics: Vec<Id>,
}

impl Watch {
    /// Set them before reading their rows, which leaves no moment for a change to slip by.
    pub fn set_topics(&mut self, topics: Vec<Id>) {
        let mut inboxes = lock(&self.watches.inboxes);
        for topic in self.topics.iter().filter(|topic| !topics.contains(topic)) {
            let others = inboxes.entry(*topic).or_default();
            others.retain(|inbox| !Arc::ptr_eq(inbox, &self.inbox));
            if others.is_empty() {
                inboxes.remove(topic);
            }
        }
        for topic in topics.iter().filter(|topic| !self.topics.contains(topic)) {
            inboxes.entry(*topic).or_default().push(Arc::clone(&self.inbox));
            self.watches.new_watch.notify_one();
        }
        self.topics = topics;
    }

    /// All that has changed since the last call, once anything has.
    pub async fn changes(&self) -> Versions {
        loop {
            let versions = std::mem::take(&mut *lock(&self.inbox.versions));
            if !versions.is_empty() {
                return versions;
            }
            self.inbox.bell.notified().await;
        }
    }

    /// How many pages watch a topic.
    pub fn audience(&self, topic: Id) -> usize {
        lock(&self.watches.inboxes).get(&topic).map_or(0, Vec::len)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.set_topics(Vec::new());
    }
}
