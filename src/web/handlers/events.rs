//! Tells a page that its online game has changed: by a stream with script, by a slow link without.

use std::{convert::Infallible, time::Duration};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{Method, header},
    web::{Bytes, Data},
};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use tokio::time::{self, Instant};
use tokio_util::sync::CancellationToken;

use crate::{
    play::Id,
    store::{Watch, Woken},
    web::{
        context::{Context, Query},
        limits::StreamPermit,
        problem::Problem,
        respond,
        state::State,
        stored::{self, GameId},
    },
};

/// Short enough that proxies leave a quiet connection open.
const HEARTBEAT: Duration = Duration::from_secs(20);
const LONGEST_WAIT: Duration = Duration::from_secs(25);

struct Listener {
    version: u64,
    watch: Watch,
    stopping: CancellationToken,
    _permit: StreamPermit,
}

impl Listener {
    async fn start(state: &State, request: &HttpRequest, id: Id) -> Result<Self, Problem> {
        let permit = state.limits.clone().allow_stream(request)?;
        // Watching first leaves no moment in which a change could slip by.
        let watch = state.store.watch(id);
        let version = stored::online_match(&state.store, id).await?.version();
        Ok(Self { version, watch, stopping: state.stopping.clone(), _permit: permit })
    }

    /// What happened by `deadline`, or `None` if the server is stopping.
    async fn next(&mut self, deadline: Instant) -> Option<Woken> {
        let woken = self
            .stopping
            .run_until_cancelled(time::timeout_at(deadline, self.watch.changed()))
            .await?;
        if let Ok(Woken::Version(version)) = woken {
            self.version = version;
        }
        Some(woken.unwrap_or(Woken::Version(self.version)))
    }
}

/// Each event is the match's version, or `?` when the page should look for itself.
pub async fn stream(
    state: Data<State>,
    request: HttpRequest,
    GameId(id): GameId,
) -> Result<HttpResponse, Problem> {
    let listener = Listener::start(&state, &request, id).await?;
    let first = Woken::Version(listener.version);
    let later = stream::unfold(listener, async |mut listener| {
        Some((listener.next(Instant::now() + HEARTBEAT).await?, listener))
    });
    let count = if request.method() == Method::HEAD { 0 } else { usize::MAX };
    let events = stream::iter([first]).chain(later).take(count).map(|woken| {
        Ok::<Bytes, Infallible>(match woken {
            Woken::Version(version) => format!("data: {version}\n\n").into(),
            Woken::Unsure => "data: ?\n\n".into(),
        })
    });
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        // Asks nginx not to hold events back.
        .insert_header(("x-accel-buffering", "no"))
        .streaming(events))
}

#[derive(Deserialize)]
pub struct Seen {
    v: u64,
}

/// Goes back to the game once it differs from the version seen.
pub async fn wait(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    GameId(id): GameId,
    seen: Option<Query<Seen>>,
) -> Result<HttpResponse, Problem> {
    let mut listener = Listener::start(&state, &request, id).await?;
    let seen = seen.map(|Query(seen)| seen.v);
    let deadline = Instant::now() + LONGEST_WAIT;
    while Some(listener.version) == seen && Instant::now() < deadline {
        match listener.next(deadline).await {
            Some(Woken::Version(_)) => {}
            Some(Woken::Unsure) => {
                listener.version = stored::online_match(&state.store, id).await?.version()
            }
            None => break,
        }
    }
    Ok(respond::see_other(&context, context.urls().game(Some(id))))
}
