//! Turns templates into responses, with the headers that every page needs.

use actix_web::{
    HttpResponse,
    body::BoxBody,
    http::{
        StatusCode,
        header::{self, HeaderName, HeaderValue},
    },
};
use askama::Template;

use super::{encoding::Encoding, visit::Visit};

const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'";

pub fn html(visit: &Visit, status: StatusCode, template: &impl Template) -> HttpResponse {
    encoded(Encoding::accepted_by(&visit.request), status, template)
}

pub fn encoded(encoding: Encoding, status: StatusCode, template: &impl Template) -> HttpResponse {
    let mut text = String::with_capacity(4096);
    template.render_into(&mut text).expect("no template uses anything that can fail");
    let mut response = HttpResponse::with_body(status, BoxBody::new(encoding.apply(text)));
    let mut set = |name: HeaderName, value: &'static str| {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    };
    set(header::CONTENT_TYPE, "text/html; charset=utf-8");
    // Otherwise Back shows a board that is out of date.
    set(header::CACHE_CONTROL, "no-store");
    // lynx ignores `no-store`, and would show the board from before the move.
    set(header::PRAGMA, "no-cache");
    set(header::CONTENT_SECURITY_POLICY, POLICY);
    set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    // Not `no-referrer`, which would blank the Origin that cross-site posts are told by.
    set(header::REFERRER_POLICY, "same-origin");
    if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
        set(header::RETRY_AFTER, "5");
    }
    if let Some(name) = encoding.name() {
        set(header::CONTENT_ENCODING, name);
    }
    response
}

/// Has htmx show a path of this site in the address bar.
pub fn at_address(visit: &Visit, mut response: HttpResponse, path: &str) -> HttpResponse {
    if let Ok(address) = HeaderValue::try_from(format!("{}{path}", visit.site().prefix())) {
        response.headers_mut().insert(HeaderName::from_static("hx-replace-url"), address);
    }
    response
}

/// Sends the browser to a path of this site.
pub fn see_other(visit: &Visit, path: &str) -> HttpResponse {
    let (site, request) = (visit.site(), &visit.request);
    let mut location = format!("{}{path}", site.prefix());
    // lynx stops to complain about a bare path, and never reloads the address it is already at.
    if request
        .headers()
        .get(header::USER_AGENT)
        .is_some_and(|agent| agent.as_bytes().starts_with(b"Lynx"))
    {
        let page = location.split('#').next().unwrap_or_default();
        let joiner = if page.contains('?') { '&' } else { '?' };
        location = format!("{}{page}{joiner}fresh={}", site.origin(request), fastrand::u32(..));
    }
    HttpResponse::SeeOther()
        .insert_header((header::LOCATION, location))
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .finish()
}
