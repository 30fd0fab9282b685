//! What every page that waits for a change has: an event stream with script, a long poll without.

use std::{convert::Infallible, time::Duration};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{Method, header},
    web::{Bytes, Data},
};
use futures_util::{Stream, StreamExt};
use serde::Deserialize;
use tokio::time::Instant;

use super::{Problem, State, limits::StreamPermit};
use crate::store::Change;

/// Short enough that proxies leave a quiet connection open.
pub const HEARTBEAT: Duration = Duration::from_secs(20);
pub const LONG_POLL: Duration = Duration::from_secs(25);

/// The query of a long poll.
#[derive(Deserialize)]
pub struct SeenVersion {
    pub v: u64,
}

/// A request that stays open. It counts against the limit on streams until it is dropped.
pub struct OpenRequest {
    pub state: Data<State>,
    _permit: StreamPermit,
}

impl OpenRequest {
    pub fn new(request: &HttpRequest) -> Result<Self, Problem> {
        let state = State::of(request).clone();
        Ok(Self { _permit: state.limits.clone().allow_stream(request)?, state })
    }

    pub fn deadline_in(&self, duration: Duration) -> Instant {
        self.state.clock.instant() + duration
    }

    /// None at the deadline, or if the server is stopping.
    pub async fn wait_for<T>(
        &self,
        deadline: Instant,
        event: impl Future<Output = T>,
    ) -> Option<T> {
        let waiting = self.state.clock.timeout_at(deadline, event);
        self.state.stopping.run_until_cancelled(waiting).await?
    }

    pub fn is_stopping(&self) -> bool {
        self.state.stopping.is_cancelled()
    }
}

/// Each event is a version, or `?` when the page should fetch its fragment to find out.
pub fn stream(
    request: &HttpRequest,
    changes: impl Stream<Item = Change> + 'static,
) -> HttpResponse {
    let count = if request.method() == Method::HEAD { 0 } else { usize::MAX };
    let events = changes.take(count).map(|change| {
        Ok::<Bytes, Infallible>(match change {
            Change::Version(version) => format!("data: {version}\n\n").into(),
            Change::Unknown => "data: ?\n\n".into(),
        })
    });
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        // Asks nginx not to hold events back.
        .insert_header(("x-accel-buffering", "no"))
        .streaming(events)
}
