//! Tells a room's page that it may have changed: by a stream with script, by a slow link without.

use actix_web::{HttpRequest, HttpResponse, web::Data};
use futures_util::{FutureExt, StreamExt, future, stream};
use tokio::time::{self, Instant};

use super::events::{self, HEARTBEAT, LONGEST_WAIT, Seen};
use crate::{
    play::{Id, Room},
    store::{Watch, Woken},
    web::{
        context::{Context, Query},
        limits::StreamPermit,
        problem::Problem,
        respond,
        state::State,
        stored_room::StoredRoom,
    },
};

pub(super) struct RoomListener {
    state: Data<State>,
    id: Id,
    visitor: Id,
    /// The room's, and for its host those of its games.
    watches: Vec<Watch>,
    _permit: StreamPermit,
}

impl RoomListener {
    pub fn new(request: &HttpRequest, id: Id, visitor: Id) -> Result<Self, Problem> {
        let state = State::of(request).clone();
        let permit = state.limits.clone().allow_stream(request)?;
        Ok(Self { watches: vec![state.store.watch(id)], state, id, visitor, _permit: permit })
    }

    /// Reads the room, and watches its latest games.
    async fn follow(&mut self) -> Option<Room> {
        let room = self.state.store.room(self.id).await.ok()??;
        if room.is_hosted_by(self.visitor) {
            let games =
                room.games_for(self.visitor).into_iter().map(|id| self.state.store.watch(id));
            self.watches.splice(1.., Vec::from_iter(games));
        }
        Some(room)
    }

    /// Whether the room itself has changed, and not just a game. None at the deadline, or at a stop.
    pub async fn change(&mut self, deadline: Instant) -> Option<bool> {
        let changes =
            future::select_all(self.watches.iter_mut().map(|watch| watch.changed().boxed()));
        let change = self.state.stopping.run_until_cancelled(time::timeout_at(deadline, changes));
        Some(change.await?.ok()?.1 == 0)
    }
}

/// Every event asks the page to look for itself, and so does the heartbeat.
pub async fn stream(request: HttpRequest, stored: StoredRoom) -> Result<HttpResponse, Problem> {
    let visitor = stored.visitor.id();
    let mut listener = RoomListener::new(&request, stored.code.id(), visitor)?;
    let is_host = stored.room.is_hosted_by(visitor);
    if is_host {
        listener.follow().await;
    }
    let later = stream::unfold(listener, move |mut listener| async move {
        if listener.change(Instant::now() + HEARTBEAT).await != Some(false) && is_host {
            listener.follow().await;
        }
        (!listener.state.stopping.is_cancelled()).then_some((Woken::Unsure, listener))
    });
    Ok(events::respond_with(&request, stream::iter([Woken::Unsure]).chain(later)))
}

/// Goes back to the room once there is news for this visitor.
pub async fn wait(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    stored: StoredRoom,
    seen: Option<Query<Seen>>,
) -> Result<HttpResponse, Problem> {
    let (visitor, deadline) = (stored.visitor.id(), Instant::now() + LONGEST_WAIT);
    let mut listener = RoomListener::new(&request, stored.code.id(), visitor)?;
    while let Some(Query(seen)) = &seen
        && let Some(room) = listener.follow().await
        && state.store.gather(room, visitor).await?.cue_for(visitor) == seen.v
        && listener.change(deadline).await.is_some()
    {}
    Ok(respond::see_other(&context, context.urls().room(stored.code)))
}
