//! Tells a page that its online game has changed: by a stream with script, by a long poll without.

use std::time::Duration;

use actix_web::{HttpRequest, HttpResponse, web::Data};
use futures_util::{StreamExt, stream};
use tokio::time::{self, Instant};

use super::load::{self, GameId};
use crate::{
    play::{Id, online::OnlineMatch},
    store::{Change, Watch},
    web::http::{
        Context, Problem, Query, State, Visitor,
        events::{self, HEARTBEAT, LONG_POLL, OpenRequest, SeenVersion},
        respond,
    },
};

/// Each page that is woken fetches the board, so a crowd is woken over this long for each member.
const WATCHER_SPACING: Duration = Duration::from_micros(1500);

struct MatchListener {
    request: OpenRequest,
    visitor: Option<Id>,
    /// What the page was told last.
    told: Change,
    watch: Watch,
}

impl MatchListener {
    /// Comes before any reading of the match, which leaves no moment for a change to slip by.
    fn new(request: &HttpRequest, id: Id) -> Result<Self, Problem> {
        let (visitor, request) = (Visitor::of(request).known_id(), OpenRequest::new(request)?);
        let mut watch = request.state.store.watch(id);
        Ok(Self { request, visitor, told: watch.latest(), watch })
    }

    async fn read(&mut self, id: Id) -> Result<OnlineMatch, Problem> {
        let online = load::find_match(&self.request.state.store, id).await?;
        self.told = Change::Version(online.version());
        Ok(online)
    }

    /// The next change. None at the deadline, or if the server is stopping.
    async fn next(&mut self, deadline: Instant) -> Option<Change> {
        loop {
            self.request.wait_for(deadline, self.watch.changed()).await?;
            let is_old = matches!(
                (self.told, self.watch.latest()),
                (Change::Version(told), Change::Version(latest)) if latest <= told
            );
            if !is_old {
                break;
            }
        }
        if let crowd @ 2.. = self.watch.other_watchers(self.visitor) {
            let delay = time::sleep(WATCHER_SPACING * fastrand::u32(..crowd as u32));
            self.request.state.stopping.run_until_cancelled(delay).await?;
        }
        self.told = self.watch.latest();
        Some(self.told)
    }
}

pub async fn stream(
    state: Data<State>,
    request: HttpRequest,
    GameId(id): GameId,
) -> Result<HttpResponse, Problem> {
    let mut listener = MatchListener::new(&request, id)?;
    // A request that waits takes far more memory than a stream. So in a rush, as after a restart,
    // the stream opens at once and its first event follows.
    match state.limits.allow_stream_to_read() {
        Some(_permit) => listener.read(id).await.map(drop)?,
        None => state.store.read_versions_soon(),
    }
    let first = Some(listener.told).filter(|told| *told != Change::Unknown);
    // A heartbeat repeats what was told last.
    let later = stream::unfold(listener, async |mut listener| {
        listener.next(listener.request.deadline_in(HEARTBEAT)).await;
        (!listener.request.is_stopping()).then_some((listener.told, listener))
    });
    Ok(events::stream(&request, stream::iter(first).chain(later)))
}

/// Goes back to the game once it differs from the version seen.
pub async fn wait(
    context: Context,
    request: HttpRequest,
    GameId(id): GameId,
    seen: Option<Query<SeenVersion>>,
) -> Result<HttpResponse, Problem> {
    let mut listener = MatchListener::new(&request, id)?;
    let due = listener.read(id).await?.changes_in(context.now()).map(Duration::from_millis);
    let seen = seen.map(|Query(seen)| Change::Version(seen.v));
    let deadline = listener.request.deadline_in(LONG_POLL.min(due.unwrap_or(LONG_POLL)));
    while Some(listener.told) == seen {
        match listener.next(deadline).await {
            Some(Change::Version(_)) => {}
            Some(Change::Unknown) => listener.read(id).await.map(drop)?,
            None => break,
        }
    }
    Ok(respond::see_other(&context, context.urls().game(Some(id))))
}
