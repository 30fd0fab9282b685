//! Tells a page that its online game has changed: by a stream with script, by a slow link without.

use std::{convert::Infallible, time::Duration};

use actix_web::{
    HttpResponse,
    http::{Method, header},
    web::Bytes,
};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use tokio::time::{self, Instant};
use tokio_util::sync::CancellationToken;

use super::{limits::StreamPermit, problem::Problem, reply, table, visit::Visit};
use crate::{
    play::Id,
    store::{Watch, Woken},
};

/// Short enough that proxies leave a quiet connection open.
const HEARTBEAT: Duration = Duration::from_secs(20);
const LONGEST_WAIT: Duration = Duration::from_secs(25);

struct Listener {
    id: Id,
    version: u64,
    watch: Watch,
    stopping: CancellationToken,
    _permit: StreamPermit,
}

impl Listener {
    async fn start(visit: &Visit) -> Result<Self, Problem> {
        let (shared, id) = (visit.shared(), table::game_id(visit)?.ok_or(Problem::NoSuchGame)?);
        let permit = shared.limits.clone().allow_stream(&visit.request)?;
        // Watching first leaves no moment in which a change could slip by.
        let watch = shared.store.watch(id);
        let version = table::stored(visit, id).await?.version();
        Ok(Self { id, version, watch, stopping: shared.stopping.clone(), _permit: permit })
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
pub async fn stream(visit: &Visit) -> Result<HttpResponse, Problem> {
    let listener = Listener::start(visit).await?;
    let first = Woken::Version(listener.version);
    let later = stream::unfold(listener, async |mut listener| {
        Some((listener.next(Instant::now() + HEARTBEAT).await?, listener))
    });
    let count = if visit.request.method() == Method::HEAD { 0 } else { usize::MAX };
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
struct Seen {
    v: u64,
}

/// Goes back to the game once it differs from the version seen.
pub async fn wait(visit: &Visit) -> Result<HttpResponse, Problem> {
    let mut listener = Listener::start(visit).await?;
    let seen = visit.query().ok().map(|seen: Seen| seen.v);
    let deadline = Instant::now() + LONGEST_WAIT;
    while Some(listener.version) == seen && Instant::now() < deadline {
        match listener.next(deadline).await {
            Some(Woken::Version(_)) => {}
            Some(Woken::Unsure) => {
                listener.version = table::stored(visit, listener.id).await?.version()
            }
            None => break,
        }
    }
    Ok(reply::see_other(visit, &table::path(Some(listener.id))))
}
