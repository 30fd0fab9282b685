//! How the server is doing, for its host.

use std::time::Duration;

use actix_web::{
    HttpResponse,
    http::{StatusCode, header},
    web::Data,
};
use tokio::time::timeout;

use crate::{
    engine::Priority,
    failures::Failure,
    metrics::{self, METRICS},
    web::http::State,
};

/// Metrics matter most while the database is down, so they wait only this long for its counts.
const COUNT_TIMEOUT: Duration = Duration::from_secs(1);

pub async fn health() -> HttpResponse {
    plain(StatusCode::OK, "text/plain", "ok\n".to_owned())
}

pub async fn readiness(state: Data<State>) -> HttpResponse {
    match state.store.check_writable().await {
        Ok(()) => health().await,
        Err(why) => plain(StatusCode::SERVICE_UNAVAILABLE, "text/plain", format!("{why}\n")),
    }
}

pub async fn metrics(state: Data<State>) -> HttpResponse {
    METRICS.streams.set(state.limits.open_streams() as i64);
    for (queue, priority) in
        [("move", Priority::Move), ("hint", Priority::Hint), ("review", Priority::Review)]
    {
        METRICS.searches.with_label_values(&[queue]).set(state.pool.load(priority) as i64);
    }
    let counted = timeout(COUNT_TIMEOUT, state.store.new_counts()).await;
    if let Ok(Ok(Some(counts))) = counted.inspect_err(|_| Failure::SlowCounts.report()) {
        METRICS.games.with_label_values(&["unfinished"]).set(counts.unfinished_matches);
        METRICS.games.with_label_values(&["finished"]).set(counts.finished_matches);
        METRICS.rooms.set(counts.rooms);
    }
    plain(StatusCode::OK, metrics::MEDIA_TYPE, METRICS.to_text())
}

fn plain(status: StatusCode, media_type: &'static str, body: String) -> HttpResponse {
    HttpResponse::build(status)
        .content_type(media_type)
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .body(body)
}
