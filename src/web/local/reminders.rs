//! What awaits a visitor online while they play on their own screen. The front page must work
//! without the database, so it waits only briefly, and a failure shows no reminder.

use std::time::Duration;

use tokio::time::timeout;

use crate::{
    play::{Id, Preset, queue::QueueStatus},
    web::{
        http::{State, Visitor},
        i18n::{Words, msg},
        queue::ticket,
        ui::Link,
        urls::Urls,
    },
};

const TIMEOUT: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Reminders {
    /// The online games in which they are to move.
    games: Vec<Id>,
    queue: Option<(Preset, QueueStatus)>,
}

impl Reminders {
    pub async fn all(state: &State, visitor: &Visitor) -> Self {
        let queue = queue_status(state, visitor).await;
        Self { games: games_to_move_in(state, visitor).await, queue }
    }

    pub async fn queue_only(state: &State, visitor: &Visitor) -> Self {
        Self { games: Vec::new(), queue: queue_status(state, visitor).await }
    }

    pub fn has_new_opponent(&self) -> bool {
        matches!(self.queue, Some((_, QueueStatus::Paired(_))))
    }

    pub fn links(&self, words: Words, urls: &Urls) -> Vec<Link> {
        let queue = self.queue.and_then(|(game, status)| match status {
            QueueStatus::NotWaiting => None,
            QueueStatus::Waiting => {
                Some(("queue", urls.queue(game), "wait", words.still_looking()))
            }
            QueueStatus::Paired(id) => {
                Some(("my-game", urls.game(Some(id)), "join", words.go_to_opponent()))
            }
        });
        let url = match self.games[..] {
            [] => None,
            [only] if self.queue.is_some_and(|(_, status)| status == QueueStatus::Paired(only)) => {
                None
            }
            [only] => Some(urls.game(Some(only))),
            _ => Some(urls.lobby()),
        };
        let games = url.map(|url| {
            (
                "waiting-games",
                url,
                "online",
                words.say(msg::YourTurnOnline { count: self.games.len() }),
            )
        });
        let link = |(id, url, icon, label)| Link { id, url, icon, label };
        queue.into_iter().chain(games).map(link).collect()
    }
}

async fn queue_status(state: &State, visitor: &Visitor) -> Option<(Preset, QueueStatus)> {
    let game = visitor.queue()?;
    let status = timeout(TIMEOUT, ticket::stay(state, visitor, game, ticket::PAGE_LEASE_MS)).await;
    let status = status.ok().and_then(Result::ok).unwrap_or(QueueStatus::Waiting);
    if status == QueueStatus::NotWaiting {
        visitor.note_queue(None);
    }
    Some((game, status))
}

async fn games_to_move_in(state: &State, visitor: &Visitor) -> Vec<Id> {
    if !visitor.may_have_matches() {
        return Vec::new();
    }
    let id = visitor.id();
    let Ok(Ok(matches)) = timeout(TIMEOUT, state.store.matches_of(id)).await else {
        return Vec::new();
    };
    if matches.is_empty() {
        visitor.note_no_matches();
    }
    matches.iter().filter(|listed| listed.online.is_turn_of(id)).map(|listed| listed.id).collect()
}
