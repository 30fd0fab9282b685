//! What every request goes through: size limits, a normalized URL, the banner, a page for any problem, metrics, and the log.

use std::{
    cell::RefCell,
    rc::Rc,
    time::{Duration, Instant},
};

use actix_web::{
    Error,
    body::BoxBody,
    dev::{Payload, ServiceRequest, ServiceResponse},
    http::{ConnectionType, Method, header::TRANSFER_ENCODING},
    middleware::Next,
};
use futures_util::{StreamExt, stream};

use super::{
    http::{Context, Problem, State, cookie_name, limits, normalize_url, socket::ConnectionInfo},
    live,
    ui::error_page,
};
use crate::metrics::METRICS;

pub async fn answer(
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let started = Instant::now();
    let state = State::of(request.request()).clone();
    state.limits.client_ip.notice_proxy(request.request());
    cookie_name::note_if_unread(request.request());
    let chunked_body = share_chunked_body(&mut request);
    let mut response = match limits::check_size(request.request()) {
        Ok(()) => {
            normalize_url::normalize(&mut request, state.public_url.prefix());
            live::attach_banner(request.request()).await;
            next.call(request).await?
        }
        Err(problem) => request.error_response(problem),
    };
    if let Some(problem) = response.response().error().and_then(Error::as_error::<Problem>) {
        let page = error_page::respond(&Context::of(response.request()), problem);
        response = response.into_response(page);
    }
    // actix-web waits without limit for the rest of a chunked body that has been dropped, but closes
    // the connection on one that is still held when the reply ends.
    if let Some(body) = chunked_body {
        actix_web::rt::spawn(async move {
            tokio::time::sleep(Duration::from_secs(2)).await;
            drop(body);
        });
    }
    // Frees its buffer, and its place among the large requests.
    if ConnectionInfo::of(response.request()).has_large_buffer.get() {
        response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
    }
    if state.has_metrics {
        count(&response, started.elapsed());
    }
    // The route's pattern, because the path itself may hold a game's id.
    tracing::debug!(
        method = %response.request().method(),
        route = response.request().match_pattern(),
        status = response.status().as_u16(),
        ms = started.elapsed().as_millis(),
        "answered"
    );
    Ok(response)
}

/// A visitor can invent any method or path, so only known ones become labels.
fn count(response: &ServiceResponse, time: Duration) {
    let request = response.request();
    let is_known = [Method::GET, Method::HEAD, Method::POST].contains(request.method());
    let method = if is_known { request.method().as_str() } else { "other" };
    let route = request.match_pattern().unwrap_or_else(|| "other".to_owned());
    METRICS.requests.with_label_values(&[method, &route, response.status().as_str()]).inc();
    METRICS.request_seconds.with_label_values(&[method, &route]).observe(time.as_secs_f64());
}

/// Keeps a hold on a chunked body, while the handler can still read it.
fn share_chunked_body(request: &mut ServiceRequest) -> Option<Rc<RefCell<Payload>>> {
    request.headers().get(TRANSFER_ENCODING)?;
    let body = Rc::new(RefCell::new(request.parts_mut().1.take()));
    let shared = Rc::clone(&body);
    let chunks = stream::poll_fn(move |task| shared.borrow_mut().poll_next_unpin(task));
    request.set_payload(Payload::from(chunks.boxed_local()));
    Some(body)
}
