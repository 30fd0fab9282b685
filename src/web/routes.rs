//! Every address of the site.

use actix_web::{
    HttpResponse, Resource, Route,
    http::header::{ALLOW, CACHE_CONTROL, HeaderValue},
    web::{self, Payload, ServiceConfig},
};

use super::{assets, events, game, lobby, problem::Problem, site::Site, study, visit::Visit};

type Answer = Result<HttpResponse, Problem>;

/// Serves at the root and under the public prefix, since a proxy may or may not strip it.
pub fn mount(app: &mut ServiceConfig, site: &Site) {
    mount_under(app, "");
    if !site.prefix().is_empty() {
        mount_under(app, site.prefix());
        app.service(web::redirect(site.prefix().to_owned(), format!("{}/", site.prefix())));
    }
    app.default_service(web::to(async |visit: Visit| Problem::NotFound.page(&visit)));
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

/// Answers GET and HEAD, and shows a problem as a page of the site.
fn page(resource: Resource, show: impl AsyncFn(&Visit) -> Answer + Copy + 'static) -> Resource {
    let handler = move |visit: Visit| async move {
        show(&visit).await.unwrap_or_else(|problem| problem.page(&visit))
    };
    resource.get(handler).head(handler).default_service(wrong_method("GET, HEAD"))
}

fn page_with_form(
    resource: Resource,
    show: impl AsyncFn(&Visit) -> Answer + Copy + 'static,
    act: impl AsyncFn(&Visit, Payload) -> Answer + Copy + 'static,
) -> Resource {
    let handler = move |visit: Visit, body: Payload| async move {
        act(&visit, body).await.unwrap_or_else(|problem| problem.page(&visit))
    };
    page(resource.post(handler), show).default_service(wrong_method("GET, HEAD, POST"))
}

fn wrong_method(allowed: &'static str) -> Route {
    web::to(move |visit: Visit| async move {
        let mut response = Problem::WrongMethod.page(&visit);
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
