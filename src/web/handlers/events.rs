//! Tells a page that its online game has changed: by a stream with script, by a slow link without.

use std::{convert::Infallible, time::Duration};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{Method, header},
    web::{Bytes, Data},
};
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use tokio::time::{self, Instant};
use tokio_util::sync::CancellationToken;

use crate::{
    play::{Id, Match},
    store::{Watch, Woken},
    web::{
        clock,
        context::{Context, Query},
        limits::StreamPermit,
        problem::Problem,
        respond,
        session::Visitor,
        state::State,
        stored::{self, GameId},
    },
};

/// Short enough that proxies leave a quiet connection open.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(20);
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(25);
/// Each page that is woken fetches the board, so a crowd is woken over this long for each member.
const WATCHER_SPACING: Duration = Duration::from_micros(1500);

struct Listener {
    visitor: Option<Id>,
    /// What the page was told last.
    told: Woken,
    watch: Watch,
    stopping: CancellationToken,
    _permit: StreamPermit,
}

impl Listener {
    /// Comes before any reading of the match, which leaves no moment for a change to slip by.
    fn new(state: &State, request: &HttpRequest, id: Id) -> Result<Self, Problem> {
        let permit = state.limits.clone().allow_stream(request)?;
        let (visitor, mut watch) = (Visitor::of(request).known_id(), state.store.watch(id));
        let (told, stopping) = (watch.latest(), state.stopping.clone());
        Ok(Self { visitor, told, watch, stopping, _permit: permit })
    }

    async fn read(&mut self, state: &State, id: Id) -> Result<Match, Problem> {
        let current = stored::online_match(&state.store, id).await?;
        self.told = Woken::Version(current.version());
        Ok(current)
    }

    /// The news, or else at `deadline` what was told last. `None` if the server is stopping.
    async fn next(&mut self, deadline: Instant) -> Option<Woken> {
        let stopping = self.stopping.clone();
        stopping.run_until_cancelled(self.await_news(deadline)).await?;
        Some(self.told)
    }

    async fn await_news(&mut self, deadline: Instant) {
        while time::timeout_at(deadline, self.watch.changed()).await.is_ok() {
            let is_old = matches!(
                (self.told, self.watch.latest()),
                (Woken::Version(told), Woken::Version(latest)) if latest <= told
            );
            if !is_old {
                self.await_turn().await;
                self.told = self.watch.latest();
                return;
            }
        }
    }

    async fn await_turn(&self) {
        if let crowd @ 2.. = self.watch.crowd_around(self.visitor) {
            time::sleep(WATCHER_SPACING * fastrand::u32(..crowd as u32)).await;
        }
    }
}

/// Each event is the match's version, or `?` when the page should look for itself.
pub async fn stream(
    state: Data<State>,
    request: HttpRequest,
    GameId(id): GameId,
) -> Result<HttpResponse, Problem> {
    let mut listener = Listener::new(&state, &request, id)?;
    // A request that waits takes far more memory than a stream. So in a rush, as after a restart,
    // the stream opens at once and its first event follows.
    match state.limits.allow_stream_to_read() {
        Some(_turn) => listener.read(&state, id).await.map(drop)?,
        None => state.store.read_versions_soon(),
    }
    let first = Some(listener.told).filter(|told| *told != Woken::Unsure);
    let later = stream::unfold(listener, async |mut listener| {
        Some((listener.next(Instant::now() + HEARTBEAT).await?, listener))
    });
    Ok(respond_with(&request, stream::iter(first).chain(later)))
}

pub(super) fn respond_with(
    request: &HttpRequest,
    news: impl Stream<Item = Woken> + 'static,
) -> HttpResponse {
    let count = if request.method() == Method::HEAD { 0 } else { usize::MAX };
    let events = news.take(count).map(|woken| {
        Ok::<Bytes, Infallible>(match woken {
            Woken::Version(version) => format!("data: {version}\n\n").into(),
            Woken::Unsure => "data: ?\n\n".into(),
        })
    });
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        // Asks nginx not to hold events back.
        .insert_header(("x-accel-buffering", "no"))
        .streaming(events)
}

#[derive(Deserialize)]
pub struct Seen {
    pub(super) v: u64,
}

/// Goes back to the game once it differs from the version seen.
pub async fn wait(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    GameId(id): GameId,
    seen: Option<Query<Seen>>,
) -> Result<HttpResponse, Problem> {
    let mut listener = Listener::new(&state, &request, id)?;
    let clock = listener.read(&state, id).await?.clock();
    let seen = seen.map(|Query(seen)| Woken::Version(seen.v));
    let due = clock.and_then(|clock| clock.changes_in(clock::now())).map(Duration::from_millis);
    let deadline = Instant::now() + LONGEST_WAIT.min(due.unwrap_or(LONGEST_WAIT));
    while Some(listener.told) == seen && Instant::now() < deadline {
        match listener.next(deadline).await {
            Some(Woken::Version(_)) => {}
            Some(Woken::Unsure) => listener.read(&state, id).await.map(drop)?,
            None => break,
        }
    }
    Ok(respond::see_other(&context, context.urls().game(Some(id))))
}
