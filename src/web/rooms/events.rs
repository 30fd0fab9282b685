//! Tells a room's page that it may have changed: by a stream with script, by a long poll without.

use actix_web::{HttpRequest, HttpResponse, web::Data};
use futures_util::{FutureExt, StreamExt, future, stream};
use tokio::time::Instant;

use super::{load::FoundRoom, view};
use crate::{
    play::{Id, matchmaking::MatchFilter, room::Room},
    store::{Change, Watch},
    web::http::{
        Context, Problem, Query, State,
        events::{self, HEARTBEAT, LONG_POLL, OpenRequest, SeenVersion},
        respond,
    },
};

struct RoomListener {
    request: OpenRequest,
    id: Id,
    is_host: bool,
    /// The room's, and for its host those of its matches.
    watches: Vec<Watch>,
}

#[derive(PartialEq)]
enum Changed {
    Room,
    Match,
}

impl RoomListener {
    fn new(request: &HttpRequest, found: &FoundRoom) -> Result<Self, Problem> {
        let (request, id) = (OpenRequest::new(request)?, found.room.code.id());
        let is_host = found.room.host == found.visitor.id();
        Ok(Self { watches: vec![request.state.store.watch(id)], request, id, is_host })
    }

    /// Reads the room, and has its host watch the matches of its latest round.
    async fn reload(&mut self) -> Option<Room> {
        let store = &self.request.state.store;
        let room: Room = store.rooms.load(self.id).await.ok()??;
        if self.is_host {
            let matches: Vec<Watch> =
                room.match_ids().into_iter().map(|id| store.watch(id)).collect();
            self.watches.splice(1.., matches);
        }
        Some(room)
    }

    /// None at the deadline, or if the server is stopping.
    async fn next(&mut self, deadline: Instant) -> Option<Changed> {
        let changes = self.watches.iter_mut().map(|watch| watch.changed().boxed());
        let (_, index, _) = self.request.wait_for(deadline, future::select_all(changes)).await?;
        Some(if index == 0 { Changed::Room } else { Changed::Match })
    }
}

/// Every event asks the page to fetch its fragment, and so does the heartbeat.
pub async fn stream(request: HttpRequest, found: FoundRoom) -> Result<HttpResponse, Problem> {
    let mut listener = RoomListener::new(&request, &found)?;
    if listener.is_host {
        listener.reload().await;
    }
    let later = stream::unfold(listener, async |mut listener| {
        let changed = listener.next(listener.request.deadline_in(HEARTBEAT)).await;
        if listener.is_host && changed != Some(Changed::Match) {
            listener.reload().await;
        }
        (!listener.request.is_stopping()).then_some((Change::Unknown, listener))
    });
    Ok(events::stream(&request, stream::iter([Change::Unknown]).chain(later)))
}

/// Goes back to the room once it has something new for this visitor.
pub async fn wait(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    found: FoundRoom,
    seen: Option<Query<SeenVersion>>,
) -> Result<HttpResponse, Problem> {
    let mut listener = RoomListener::new(&request, &found)?;
    let deadline = listener.request.deadline_in(LONG_POLL);
    while let Some(Query(seen)) = &seen
        && let Some(room) = listener.reload().await
    {
        let matches = state.store.load_matches(&MatchFilter::WithIds(room.match_ids())).await?;
        let is_new = view::revision_for(found.visitor.id(), &room, &matches) != seen.v;
        if is_new || listener.next(deadline).await.is_none() {
            break;
        }
    }
    Ok(respond::see_other(&context, context.urls().room(found.room.code)))
}
