//! Every address of the site.

use actix_web::{
    FromRequest, Handler, HttpResponse, Resource, Responder,
    http::{
        Method,
        header::{ALLOW, CACHE_CONTROL, HeaderValue},
    },
    web::{self, ServiceConfig},
};

use super::{assets, game, problem::Problem, site::Site, visit::Visit};

/// Serves at the root and under the public prefix, since a proxy may or may not strip it.
pub fn mount(app: &mut ServiceConfig, site: &Site) {
    for prefix in ["", site.prefix()].into_iter().take(1 + usize::from(!site.prefix().is_empty())) {
        let at = |path: &str| -> String { format!("{prefix}{path}") };
        app.service(page(at("/"), game::show, true).post(game::act))
            .service(page(at("/new"), game::show_new, false))
            .service(page(at("/static/{name}"), assets::serve, false))
            .service(page(at("/healthz"), health, false));
    }
    if !site.prefix().is_empty() {
        app.service(web::redirect(site.prefix().to_owned(), format!("{}/", site.prefix())));
    }
    app.default_service(web::to(async |visit: Visit| Problem::NotFound.page(&visit)));
}

/// An address that answers GET and HEAD, and refuses other methods with the site's own page.
fn page<F, Args>(path: String, handler: F, takes_posts: bool) -> Resource
where
    F: Handler<Args>,
    Args: FromRequest + 'static,
    F::Output: Responder + 'static,
{
    let allow = if takes_posts { "GET, HEAD, POST" } else { "GET, HEAD" };
    web::resource(path)
        .get(handler.clone())
        .route(web::method(Method::HEAD).to(handler))
        .default_service(web::to(move |visit: Visit| async move {
            let mut response = Problem::WrongMethod.page(&visit);
            response.headers_mut().insert(ALLOW, HeaderValue::from_static(allow));
            response
        }))
}

async fn health() -> HttpResponse {
    HttpResponse::Ok()
        .content_type("text/plain")
        .insert_header((CACHE_CONTROL, "no-store"))
        .body("ok\n")
}
