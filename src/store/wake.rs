//! Wakes those who wait for a game to change. The stored match is the truth, so a wake-up
//! carries only its version, and one that is repeated does no harm.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::watch;

use crate::play::{Id, Seats};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Woken {
    Version(u64),
    /// Anything may have changed: the database went or came back, or has not been asked yet.
    Unsure,
}

struct Watched {
    news: watch::Sender<Woken>,
    /// As of the last time that the match was read.
    players: [Option<Id>; 2],
}

#[derive(Clone, Default)]
pub struct Wakers(Arc<Mutex<HashMap<Id, Watched>>>);

impl Wakers {
    fn games(&self) -> MutexGuard<'_, HashMap<Id, Watched>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn watch(&self, id: Id) -> Watch {
        let unread = || Watched { news: watch::Sender::new(Woken::Unsure), players: [None; 2] };
        let receiver = self.games().entry(id).or_insert_with(unread).news.subscribe();
        Watch { receiver, place: Place { wakers: self.clone(), id } }
    }

    pub fn wake(&self, id: Id, version: u64) {
        if let Some(game) = self.games().get(&id) {
            game.news.send_if_modified(|last| {
                let is_news = !matches!(*last, Woken::Version(known) if known >= version);
                if is_news {
                    *last = Woken::Version(version);
                }
                is_news
            });
        }
    }

    pub fn wake_all(&self) {
        for game in self.games().values() {
            game.news.send_replace(Woken::Unsure);
        }
    }

    pub fn seat(&self, id: Id, seats: &Seats) {
        if let Some(game) = self.games().get_mut(&id) {
            game.players = [Some(seats.x), seats.o];
        }
    }

    /// The games that are being watched, by what was last said of them.
    pub fn watched(&self, is_wanted: impl Fn(Woken) -> bool) -> Vec<Id> {
        let games = self.games();
        games.iter().filter(|(_, game)| is_wanted(*game.news.borrow())).map(|(id, _)| *id).collect()
    }
}

pub struct Watch {
    receiver: watch::Receiver<Woken>,
    /// Dropped after the receiver, so that it can tell whether that was the last.
    place: Place,
}

impl Watch {
    pub async fn changed(&mut self) {
        // The sender stays for as long as it has a receiver.
        let _ = self.receiver.changed().await;
    }

    pub fn latest(&mut self) -> Woken {
        *self.receiver.borrow_and_update()
    }

    /// How many are woken with this visitor, unless they are playing.
    pub fn crowd_around(&self, visitor: Option<Id>) -> usize {
        let is_playing = |game: &Watched| visitor.is_some() && game.players.contains(&visitor);
        let games = self.place.wakers.games();
        let game = games.get(&self.place.id).filter(|game| !is_playing(game));
        game.map_or(0, |game| game.news.receiver_count() - 1)
    }
}

struct Place {
    wakers: Wakers,
    id: Id,
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut games = self.wakers.games();
        if games.get(&self.id).is_some_and(|game| game.news.is_closed()) {
            games.remove(&self.id);
        }
    }
}
