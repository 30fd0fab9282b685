//! Every address of the site.

use std::time::{Duration, Instant};

use actix_web::{
    HttpResponse, Resource, Route,
    http::header::{ALLOW, CACHE_CONTROL, HeaderValue, TRANSFER_ENCODING},
    web::{self, Payload, ServiceConfig},
};

use super::{
    assets, events, game, limits, lobby, problem::Problem, site::Site, study, visit::Visit,
};

type Answer = Result<HttpResponse, Problem>;

/// Serves at the root and under the public prefix, since a proxy may or may not strip it.
pub fn mount(app: &mut ServiceConfig, site: &Site) {
    mount_under(app, "");
    if !site.prefix().is_empty() {
        mount_under(app, site.prefix());
        app.service(web::redirect(site.prefix().to_owned(), format!("{}/", site.prefix())));
    }
    app.default_service(web::to(|visit: Visit, body: Payload| {
        answer(visit, body, async |_, _| Err(Problem::NotFound))
    }));
}

fn mount_under(app: &mut ServiceConfig, prefix: &str) {
    let at = |path: &str| -> Resource { web::resource(format!("{prefix}{path}")) };
    app.service(page_with_form(at("/"), game::show, game::act))
        .service(page(at("/new"), game::show_new))
        .service(page(at("/static/{name}"), assets::serve))
        .service(page(at("/review"), study::review))
        .service(page(at("/minimax"), study::lesson))
        .service(page(at("/robots.txt"), study::robots))
        .service(page(at("/healthz"), health))
        .service(page_with_form(at("/games"), lobby::games, lobby::invite))
        .service(page_with_form(at("/g/{id}"), game::show, game::act))
        .service(page(at("/g/{id}/events"), events::stream))
        .service(page(at("/g/{id}/wait"), events::wait));
}

/// An address that answers GET and HEAD.
fn page(resource: Resource, show: impl AsyncFn(&Visit) -> Answer + Copy + 'static) -> Resource {
    let handler = move |visit: Visit, body: Payload| {
        answer(visit, body, async move |visit, _| show(visit).await)
    };
    resource.get(handler).head(handler).default_service(wrong_method("GET, HEAD"))
}

fn page_with_form(
    resource: Resource,
    show: impl AsyncFn(&Visit) -> Answer + Copy + 'static,
    act: impl AsyncFn(&Visit, &mut Payload) -> Answer + Copy + 'static,
) -> Resource {
    let handler = move |visit: Visit, body: Payload| answer(visit, body, act);
    page(resource.post(handler), show).default_service(wrong_method("GET, HEAD, POST"))
}

/// What every request goes through: size limits, a page for any problem, and the log.
async fn answer(
    visit: Visit,
    mut body: Payload,
    handler: impl AsyncFn(&Visit, &mut Payload) -> Answer,
) -> HttpResponse {
    let (request, started) = (&visit.request, Instant::now());
    let result = match limits::check_size(request) {
        Ok(()) => handler(&visit, &mut body).await,
        Err(problem) => Err(problem),
    };
    let response = result.unwrap_or_else(|problem| problem.page(&visit));
    // actix-web waits without limit for the rest of a chunked body that has been dropped, but closes
    // the connection on one that is still held when the reply ends.
    if request.headers().contains_key(TRANSFER_ENCODING) {
        actix_web::rt::spawn(async move {
            tokio::time::sleep(Duration::from_secs(2)).await;
            drop(body);
        });
    }
    // The route's pattern, because the path itself may hold a game's id.
    tracing::debug!(
        method = %request.method(),
        route = request.match_pattern(),
        status = response.status().as_u16(),
        ms = started.elapsed().as_millis(),
        "answered"
    );
    response
}

fn wrong_method(allowed: &'static str) -> Route {
    web::to(move |visit: Visit, body: Payload| async move {
        let mut response = answer(visit, body, async |_, _| Err(Problem::WrongMethod)).await;
        response.headers_mut().insert(ALLOW, HeaderValue::from_static(allowed));
        response
    })
}

async fn health(_: &Visit) -> Answer {
    Ok(HttpResponse::Ok()
        .content_type("text/plain")
        .insert_header((CACHE_CONTROL, "no-store"))
        .body("ok\n"))
}
