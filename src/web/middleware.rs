//! What every request goes through: size limits, a normalized URL, a page for any problem, and the log.

use std::{
    cell::RefCell,
    rc::Rc,
    time::{Duration, Instant},
};

use actix_web::{
    Error,
    body::BoxBody,
    dev::{Payload, ServiceRequest, ServiceResponse},
    http::header::TRANSFER_ENCODING,
    middleware::Next,
};
use futures_util::{StreamExt, stream};

use super::{
    http::{Context, Problem, State, limits, normalize_url},
    ui::error_page,
};

pub async fn answer(
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let started = Instant::now();
    State::of(request.request()).limits.client_ip.notice_proxy(request.request());
    let chunked_body = share_chunked_body(&mut request);
    let mut response = match limits::check_size(request.request()) {
        Ok(()) => {
            normalize_url::normalize(&mut request);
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

/// Keeps a hold on a chunked body, while the handler can still read it.
fn share_chunked_body(request: &mut ServiceRequest) -> Option<Rc<RefCell<Payload>>> {
    request.headers().get(TRANSFER_ENCODING)?;
    let body = Rc::new(RefCell::new(request.parts_mut().1.take()));
    let shared = Rc::clone(&body);
    let chunks = stream::poll_fn(move |task| shared.borrow_mut().poll_next_unpin(task));
    request.set_payload(Payload::from(chunks.boxed_local()));
    Some(body)
}
