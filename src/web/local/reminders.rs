//! What awaits a visitor online while they play on their own screen. The front page must work
//! without the database, so it waits only briefly, and a failure shows no reminder.

use std::time::Duration;

use tokio::time::timeout;

use crate::{
    play::{Id, Preset, online::Awaited, queue::QueueStatus},
    web::{
        http::{State, Visitor},
        i18n::{Text, Words, msg},
        queue::ticket,
        ui::Link,
        urls::Urls,
    },
};

const TIMEOUT: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Reminders {
    /// The online games in which they have to move or to answer.
    games: Vec<(Id, Awaited)>,
    queue: Option<(Preset, QueueStatus)>,
}

impl Reminders {
    pub async fn all(state: &State, visitor: &Visitor) -> Self {
        let queue = queue_status(state, visitor).await;
        Self { games: waiting_games(state, visitor).await, queue }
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
            [(only, _)]
                if self.queue.is_some_and(|(_, status)| status == QueueStatus::Paired(only)) =>
            {
                None
            }
            [(only, _)] => Some(urls.game(Some(only))),
            _ => Some(urls.lobby()),
        };
        let games = url.map(|url| ("waiting-games", url, "online", self.games_label(words)));
        let link = |(id, url, icon, label)| Link { id, url, icon, label };
        queue.into_iter().chain(games).map(link).collect()
    }

    fn games_label(&self, words: Words) -> Text {
        let count = self.games.len();
        match self.games[..] {
            [(_, Awaited::RematchOffer)] => words.rematch_awaits(),
            [(_, Awaited::SeatRequest)] => words.seat_request_awaits(),
            _ if self.games.iter().all(|&(_, awaited)| awaited == Awaited::Move) => {
                words.say(msg::YourTurnOnline { count })
            }
            _ => words.say(msg::GamesAwait { count }),
        }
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

async fn waiting_games(state: &State, visitor: &Visitor) -> Vec<(Id, Awaited)> {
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
    matches.iter().filter_map(|listed| Some((listed.id, listed.online.awaits(id)?))).collect()
}
