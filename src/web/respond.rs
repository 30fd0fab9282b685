//! Turns a view into a page or a fragment, or sends the browser on.

use std::any::Any;

use actix_web::{
    HttpResponse, ResponseError,
    body::BoxBody,
    http::{
        StatusCode,
        header::{self, HeaderName, HeaderValue},
    },
};
use askama::Template;

use super::{
    context::Context,
    encoding::Encoding,
    problem::Problem,
    view::{ProblemPage, Swappable},
};

const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'";
/// A fragment up to this size, such as a 3×3 game's, costs more to compress than to send.
const SMALL_FRAGMENT: usize = 8192;
const REPLACE_URL: HeaderName = HeaderName::from_static("hx-replace-url");

/// A whole page, with the status of the problem that it tells, if any.
pub fn page(context: &Context, problem: Option<&Problem>, view: &impl Template) -> HttpResponse {
    // For the language picker, which only a whole page has.
    let here: (&str, &dyn Any) = ("here", &context.address());
    html(context.encoding(), problem, view.render_with_values(&here).expect("no template can fail"))
}

/// The fragment for htmx, or else the whole page.
pub fn page_or_fragment(
    context: &Context,
    problem: Option<&Problem>,
    view: &impl Swappable,
) -> HttpResponse {
    if !context.wants_fragment() {
        return page(context, problem, view);
    }
    let mut text = String::with_capacity(SMALL_FRAGMENT);
    view.render_fragment(&mut text).expect("no template can fail");
    let encoding = if text.len() > SMALL_FRAGMENT { context.encoding() } else { Encoding::Plain };
    html(encoding, problem, text)
}

/// A page of its own, for when there is no board to tell the problem on.
pub fn problem(context: &Context, problem: &Problem) -> HttpResponse {
    let back =
        if *problem == Problem::NoSuchGame { context.urls().home() } else { context.way_back() };
    page(context, Some(problem), &ProblemPage::new(context.words, context.urls(), problem, back))
}

/// Has htmx show another address in the address bar.
pub fn at_address(mut response: HttpResponse, address: String) -> HttpResponse {
    if let Ok(address) = HeaderValue::try_from(address) {
        response.headers_mut().insert(REPLACE_URL, address);
    }
    response
}

pub fn see_other(context: &Context, mut address: String) -> HttpResponse {
    // lynx stops to complain about a bare path, and never reloads the address it is already at.
    if context.is_lynx() {
        let page = address.split('#').next().unwrap_or_default();
        let joiner = if page.contains('?') { '&' } else { '?' };
        address = format!("{}{page}{joiner}fresh={}", context.origin(), fastrand::u32(..));
    }
    HttpResponse::SeeOther()
        .insert_header((header::LOCATION, address))
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .finish()
}

fn html(encoding: Encoding, problem: Option<&Problem>, text: String) -> HttpResponse {
    let status = problem.map_or(StatusCode::OK, Problem::status_code);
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
