use actix_web::{HttpRequest, HttpResponse, http::Method, web::Data};
use askama::Template;

use super::load::{self, Source};
use crate::web::{
    http::{BannerLink, Context, State, Visitor, respond},
    queue::ticket::{PAGE_LEASE_MS, SCRIPT_LEASE_MS},
    urls::Urls,
};

/// The ends of the paths that answer with no page.
const NO_PAGE: [&str; 6] = ["/events", "/wait", "/banner", ".csv", ".png", ".webmanifest"];

/// Gives a request for a whole page its banner. It costs nothing unless the cookie names a room or a queue.
pub async fn attach(request: &HttpRequest) {
    let path = request.path();
    let is_page = !path.starts_with("/static/") && !NO_PAGE.iter().any(|end| path.ends_with(end));
    if request.method() != Method::GET || !is_page {
        return;
    }
    let visitor = Visitor::of(request);
    let sources = Source::all_of(&visitor);
    if sources.is_empty() {
        return;
    }
    let context = Context::of(request);
    if !context.wants_fragment() {
        let found =
            load::find(&context, State::of(request), &visitor, sources, PAGE_LEASE_MS).await;
        found.spent.into_iter().for_each(|source| source.forget(&visitor));
        context.set_banner(found.banner);
    }
}

#[derive(Template)]
#[template(path = "ui/banner_link.html", whitespace = "minimize")]
struct BannerFragment<'a> {
    urls: &'a Urls,
    banner_link: Option<BannerLink>,
}

/// The link alone, or 204 once none can come. It never writes the cookie, which could undo a move made meanwhile.
pub async fn poll(context: Context, state: Data<State>, visitor: Visitor) -> HttpResponse {
    let sources = if context.is_head() { Vec::new() } else { Source::all_of(&visitor) };
    let banner = load::find(&context, &state, &visitor, sources, SCRIPT_LEASE_MS).await.banner;
    if banner.sources.is_empty() {
        return HttpResponse::NoContent().insert_header(("cache-control", "no-store")).finish();
    }
    respond::page(
        &context,
        None,
        &BannerFragment { urls: context.urls(), banner_link: banner.link },
    )
}
