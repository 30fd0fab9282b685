//! One page's wait for news. It reads the database when it begins and when it is woken, and at no other time.

use std::time::Duration;

use actix_web::web::Data;
use serde::Serialize;
use tokio::time::{self, Instant};

use super::{calls::Caller, page::Page};
use crate::{
    play::{
        Id, Keyword, Preset,
        online::Visit,
        queue::{Queue, QueueStatus},
    },
    store::{Attendee, Stay, StoreError, Watch},
    web::{
        http::{State, limits::StreamPermit},
        lobby, online,
        queue::ticket::Wait,
        rooms,
    },
};

/// The stamp of a page that could not be read. It fetches its fragment to find out why.
const UNKNOWN: &str = "?";
const RETRY_MS: u64 = 2000;
/// How often it looks, in memory, whether the other player has come or gone.
const PRESENCE_CHECK: Duration = Duration::from_secs(4);
/// Each page that is woken fetches the board, so a crowd is woken over this long for each member.
const WATCHER_SPACING: Duration = Duration::from_micros(1500);

/// What a page is told.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct News {
    /// Differs from the page's `data-stamp` if it is out of date.
    pub stamp: String,
    /// The same for the banner, and its HTML. Both stay as they were if a read fails.
    pub calls: Option<String>,
    banner: String,
    /// Whether the other player is here, for a player's script.
    #[serde(skip_serializing_if = "Option::is_none")]
    here: Option<bool>,
    pub next: Next,
}

/// What the page is to do about its connection.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Next {
    #[default]
    Listen,
    /// The queue needs a sign of life, which a phone that has gone to sleep will not give.
    Reconnect,
    /// Nothing more can come.
    Stop,
}

/// A page's stamp is a base, plus the versions of the matches that it shows. So a move needs no read.
#[derive(Default)]
struct Shown {
    base: u64,
    versions: Vec<(Id, u64)>,
    is_watcher: bool,
    /// When time alone changes the page.
    changes_at: Option<u64>,
    /// Counts a player as here for as long as they listen.
    _stay: Option<Stay>,
    other_player: Option<Attendee>,
}

pub struct Listener {
    pub news: News,
    state: Data<State>,
    caller: Caller,
    watch: Watch,
    shown: Shown,
    may_be_waiting: bool,
    /// Wait for updates is answered only for news of the game.
    pub tells_presence: bool,
    read_again_at: Option<u64>,
    _permit: Option<StreamPermit>,
    _stays_in_rooms: Vec<Stay>,
}

impl Listener {
    pub fn new(state: Data<State>, mut caller: Caller, permit: Option<StreamPermit>) -> Self {
        if let Page::Queue(game) = caller.page {
            caller.queue.get_or_insert(game);
        }
        Self {
            news: News::default(),
            watch: state.store.watch(),
            shown: Shown::default(),
            may_be_waiting: caller.queue.is_some(),
            tells_presence: true,
            read_again_at: None,
            _permit: permit,
            _stays_in_rooms: caller.attendees().map(|who| state.store.presence.stay(who)).collect(),
            state,
            caller,
        }
    }

    /// The milliseconds until time alone changes the page.
    pub fn page_changes_in(&self) -> Option<u64> {
        Some(self.shown.changes_at?.saturating_sub(self.state.clock.now()))
    }

    pub fn deadline_in(&self, duration: Duration) -> Instant {
        self.state.clock.instant() + duration
    }

    /// Returns once the news is different, or at the deadline. Says no if the server is stopping.
    pub async fn wait(&mut self, deadline: Instant) -> bool {
        let (told, state) = (self.news.clone(), self.state.clone());
        while self.news == told && told.next == Next::Listen && state.clock.instant() < deadline {
            let due = self.read_again_at.map(|at| at.saturating_sub(state.clock.now()));
            let due = due.map(|ms| self.deadline_in(Duration::from_millis(ms)));
            let check = self.news.here.map(|_| self.deadline_in(PRESENCE_CHECK));
            let wake_at = due.into_iter().chain(check).fold(deadline, Instant::min);
            let waiting = state.clock.timeout_at(wake_at, self.watch.changes());
            let Some(changes) = state.stopping.run_until_cancelled(waiting).await else {
                return false;
            };
            match changes {
                Some(changes)
                    if changes.iter().all(|(&row, &version)| self.note_move(row, version)) =>
                {
                    self.news.stamp = self.shown.stamp();
                    self.wait_for_turn_in_crowd().await;
                }
                Some(_) => self.read(false).await,
                None if due.is_some_and(|due| due <= state.clock.instant()) => {
                    self.read(false).await
                }
                None => {}
            }
            self.check_presence();
        }
        true
    }

    fn check_presence(&mut self) {
        let other = self.shown.other_player.filter(|_| self.tells_presence);
        self.news.here = other.map(|who| self.state.store.presence.is_here(who));
    }

    /// Says no if the change is to anything but a match that the page shows.
    fn note_move(&mut self, row: Id, version: u64) -> bool {
        let is_usable = version > 0 && self.news.stamp != UNKNOWN;
        let shown = self.shown.versions.iter_mut().find(|(id, _)| *id == row && is_usable);
        shown.map(|(_, known)| *known = version.max(*known)).is_some()
    }

    async fn wait_for_turn_in_crowd(&self) {
        let watched = self.caller.page.row().filter(|_| self.shown.is_watcher);
        if let Some(crowd @ 3..) = watched.map(|row| self.watch.audience(row)) {
            let delay = time::sleep(WATCHER_SPACING * fastrand::u32(..crowd as u32));
            self.state.stopping.run_until_cancelled(delay).await;
        }
    }

    /// Only a connection's first read is a look at the queue.
    pub async fn read(&mut self, is_look: bool) {
        // The future is large, and a page spends nearly all its time waiting.
        if Box::pin(self.try_read(is_look)).await.is_err() {
            self.news.stamp = UNKNOWN.to_owned();
            self.read_again_at = Some(self.state.clock.now() + RETRY_MS);
        }
    }

    async fn try_read(&mut self, is_look: bool) -> Result<(), StoreError> {
        self.watch_with(self.shown.versions.iter().map(|&(id, _)| id).collect());
        let calls = self.caller.find_calls(&self.state, is_look).await?;
        self.may_be_waiting = calls.wait.status == QueueStatus::Waiting;
        self.read_again_at = calls.changes_at;
        self.news.banner =
            self.state.urls.banner_links(&self.caller.words, &calls.banner).to_string();
        self.news.calls = Some(calls.banner.stamp().to_string());

        self.shown = self.read_page(calls.wait).await?;
        self.news.stamp = self.shown.stamp();
        self.check_presence();
        if calls.wait.is_look_due {
            self.news.next = Next::Reconnect;
        } else if !calls.banner.is_live && self.caller.page.row().is_none() {
            self.news.next = Next::Stop;
        }
        Ok(())
    }

    async fn read_page(&mut self, wait: Wait) -> Result<Shown, StoreError> {
        let (state, visitor) = (self.state.clone(), self.caller.visitor);
        let (store, now) = (&state.store, state.clock.now());
        self.watch_with(self.shown.versions.iter().map(|&(id, _)| id).collect());
        let base = match self.caller.page {
            Page::Front | Page::Other => 0,
            Page::Lobby => lobby::stamp_of(visitor, &store.matches_of(visitor).await?),
            Page::Queue(game) if self.caller.queue == Some(game) => wait.stamp(),
            Page::Queue(_) => Wait::NONE.stamp(),
            Page::Game(id) => {
                let Some(online) = store.load(id).await? else { return Ok(Shown::default()) };
                let players = online::attendees(id, &online, visitor);
                return Ok(Shown {
                    _stay: players.map(|[own, _]| store.presence.stay(own)),
                    other_player: players.map(|[_, other]| other),
                    base: 0,
                    versions: vec![(id, online.version())],
                    is_watcher: online.seats.side_of(visitor).is_none(),
                    changes_at: online.changes_in(now).map(|ms| now + ms),
                });
            }
            Page::Room(code) => {
                let Some(room) = store.rooms.load(code.id()).await? else {
                    return Ok(Shown::default());
                };
                let boards = if room.is_host(visitor) { room.match_ids() } else { Vec::new() };
                self.watch_with(boards.clone());
                let matches = store.load_matches(room.match_ids()).await?;
                let shown = boards.iter().filter_map(|&id| Some((id, matches.get(id)?.version())));
                let versions: Vec<(Id, u64)> = shown.collect();
                let base =
                    rooms::stamp_for(Visit::new(visitor, now), &room, &matches) - sum(&versions);
                return Ok(Shown { base, versions, ..Shown::default() });
            }
        };
        Ok(Shown { base, ..Shown::default() })
    }

    /// Watches the visitor, the page's own row, these matches, and every queue while they wait in one.
    fn watch_with(&mut self, mut topics: Vec<Id>) {
        let row = self.caller.page.row().filter(|row| !topics.contains(row));
        topics.extend(row.into_iter().chain([self.caller.visitor]));
        if self.may_be_waiting {
            topics.extend(Preset::ALL.iter().copied().map(Queue::id_for));
        }
        self.watch.set_topics(topics);
    }
}

impl Shown {
    fn stamp(&self) -> String {
        (self.base + sum(&self.versions)).to_string()
    }
}

fn sum(versions: &[(Id, u64)]) -> u64 {
    versions.iter().map(|(_, version)| version).sum()
}
