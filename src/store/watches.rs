//! Wakes those who wait for a game to change. The stored match is the truth, so a wake-up
//! carries only its version, and one that is repeated does no harm.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::watch;

use crate::play::{Id, online::Seats};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Version(u64),
    /// Anything may have changed: the database went or came back, or has not been asked yet.
    Unknown,
}

struct Watched {
    sender: watch::Sender<Change>,
    /// As of the last time that the match was read.
    players: [Option<Id>; 2],
}

#[derive(Clone, Default)]
pub struct Watches(Arc<Mutex<HashMap<Id, Watched>>>);

impl Watches {
    fn games(&self) -> MutexGuard<'_, HashMap<Id, Watched>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn watch(&self, id: Id) -> Watch {
        let unread = || Watched { sender: watch::Sender::new(Change::Unknown), players: [None; 2] };
        let receiver = self.games().entry(id).or_insert_with(unread).sender.subscribe();
        Watch { receiver, registration: Registration { watches: self.clone(), id } }
    }

    pub fn wake(&self, id: Id, version: u64) {
        if let Some(game) = self.games().get(&id) {
            game.sender.send_if_modified(|last| {
                let is_news = !matches!(*last, Change::Version(known) if known >= version);
                if is_news {
                    *last = Change::Version(version);
                }
                is_news
            });
        }
    }

    pub fn wake_all(&self) {
        for game in self.games().values() {
            game.sender.send_replace(Change::Unknown);
        }
    }

    pub fn note_players(&self, id: Id, seats: &Seats) {
        if let Some(game) = self.games().get_mut(&id) {
            game.players = [Some(seats.x), seats.o];
        }
    }

    /// The games that are being watched, by what was last said of them.
    pub fn watched(&self, is_wanted: impl Fn(Change) -> bool) -> Vec<Id> {
        let games = self.games();
        games
            .iter()
            .filter(|(_, game)| is_wanted(*game.sender.borrow()))
            .map(|(id, _)| *id)
            .collect()
    }
}

pub struct Watch {
    receiver: watch::Receiver<Change>,
    /// Dropped after the receiver, so that it can tell whether that was the last.
    registration: Registration,
}

impl Watch {
    pub async fn changed(&mut self) {
        // The sender stays for as long as it has a receiver.
        let _ = self.receiver.changed().await;
    }

    pub fn latest(&mut self) -> Change {
        *self.receiver.borrow_and_update()
    }

    /// How many are woken with this visitor, unless they are playing.
    pub fn other_watchers(&self, visitor: Option<Id>) -> usize {
        let is_playing = |game: &Watched| visitor.is_some() && game.players.contains(&visitor);
        let games = self.registration.watches.games();
        let game = games.get(&self.registration.id).filter(|game| !is_playing(game));
        game.map_or(0, |game| game.sender.receiver_count() - 1)
    }
}

struct Registration {
    watches: Watches,
    id: Id,
}

impl Drop for Registration {
    fn drop(&mut self) {
        let mut games = self.watches.games();
        if games.get(&self.id).is_some_and(|game| game.sender.is_closed()) {
            games.remove(&self.id);
        }
    }
}
