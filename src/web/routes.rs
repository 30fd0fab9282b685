//! Every URL of the site. `urls` makes the links to them.

use actix_web::{
    FromRequest, Handler, HttpResponse, Resource, Responder, Route,
    http::header::{ALLOW, HeaderValue},
    web::{self, ServiceConfig},
};

use super::{
    http::{Context, Problem},
    lesson::handlers as lesson,
    live,
    lobby::handlers as lobby,
    local::handlers as local,
    online::{self, seat_link, series},
    preview,
    puzzles::handlers as puzzle,
    queue::handlers as queue,
    review::handlers as review,
    rooms::{self, class, handlers as room, links, results, tournament},
    rulebook,
    site::{crawlers, device, files, games, help, language, manifest, monitoring},
    ui::error_page,
};

/// By now a URL has lost the public prefix, and any final slash.
pub fn site(app: &mut ServiceConfig) {
    app.service(page_with_form("/", local::show, local::act))
        .service(page("/boards", games::show))
        .service(page("/new", local::show_new))
        .service(page("/static/{name:.+}", files::asset))
        .service(page_with_form("/review", review::show, review::import))
        .service(page("/review/export", review::export))
        .service(page("/minimax", lesson::show))
        .service(page("/puzzles", puzzle::list))
        .service(page_with_form("/puzzles/{set}/{number}", puzzle::show, puzzle::act))
        .service(page("/puzzles/{set:.+}", puzzle::show))
        .service(page_with_form("/puzzle", puzzle::show, puzzle::act))
        .service(page_with_form("/puzzle/{date:.+}", puzzle::show, puzzle::act))
        .service(page("/device", device::show))
        .service(page_with_form("/device/{progress:.+}", device::explain, device::take))
        .service(page("/help", help::show))
        .service(page_with_form("/language", language::leave, language::choose))
        .service(page("/live", live::connect))
        .service(page("/robots.txt", crawlers::robots))
        .service(page("/sitemap.xml", crawlers::sitemap))
        .service(page("/manifest.webmanifest", manifest::show))
        .service(page("/icons/{size}.png", preview::handlers::icon))
        .service(page("/preview.png", preview::handlers::board))
        .service(page("/rules/{game}", rulebook::show))
        .service(page("/healthz", monitoring::health))
        .service(page("/readyz", monitoring::readiness))
        .service(page_with_form("/games", lobby::show, lobby::start))
        .service(page_with_form("/g/{id}", online::handlers::show, online::handlers::act))
        .service(page("/g/{id}/games", series::show))
        .service(page("/g/{id}/seat", seat_link::show))
        .service(page_with_form("/g/{id}/seat/{key}", seat_link::explain, seat_link::take))
        .service(page("/rooms", room::find))
        .service(page("/r", rooms::code_page::show))
        .service(page_with_form("/r/{code}", room::show, room::act))
        .service(page("/r/{code}/game", room::own_game))
        .service(page("/r/{code}/results.csv", results::csv))
        .service(page("/r/{code}/results.xlsx", results::workbook))
        .service(page("/r/{code}/tournaments/{number}", tournament::show))
        .service(page("/r/{code}/tournaments/{number}/results.csv", results::csv))
        .service(page_with_form("/r/{code}/class", class::show, class::act))
        .service(page("/r/{code}/class/badges", links::sheet))
        .service(page("/r/{code}/class/badges/{badge}", links::show_badge_link))
        .service(page_with_form("/r/{code}/host/{key}", links::explain_host, links::take_host))
        .service(page_with_form("/r/{code}/badge/{key}", links::explain_badge, links::take_badge))
        .service(page_with_form("/queue", lobby::show, queue::join))
        .service(page_with_form("/queue/{game}", queue::show, queue::cancel));
}

/// What is served at the address of `--metrics`.
pub fn metrics(app: &mut ServiceConfig) {
    app.service(page("/metrics", monitoring::metrics));
}

pub fn not_found() -> Route {
    web::to(async || Err::<HttpResponse, Problem>(Problem::NotFound))
}

/// A URL that answers GET and HEAD.
fn page<Asked: FromRequest + 'static>(
    path: &str,
    show: impl Handler<Asked, Output: Responder + 'static>,
) -> Resource {
    web::resource(path).get(show.clone()).head(show).default_service(wrong_method("GET, HEAD"))
}

fn page_with_form<Asked: FromRequest + 'static, Posted: FromRequest + 'static>(
    path: &str,
    show: impl Handler<Asked, Output: Responder + 'static>,
    act: impl Handler<Posted, Output: Responder + 'static>,
) -> Resource {
    page(path, show).post(act).default_service(wrong_method("GET, HEAD, POST"))
}

fn wrong_method(allowed: &'static str) -> Route {
    web::to(move |context: Context| async move {
        let mut response = error_page::respond(&context, &Problem::WrongMethod);
        response.headers_mut().insert(ALLOW, HeaderValue::from_static(allowed));
        response
    })
}
