//! Every URL of the site. `urls` makes the links to them.

use actix_web::{
    FromRequest, Handler, HttpResponse, Resource, Responder, Route,
    http::header::{ALLOW, HeaderValue},
    web::{self, ServiceConfig},
};

use super::{
    http::{Context, Problem, public_url::PublicUrl},
    lesson::handlers as lesson,
    local::handlers as local,
    online::{self, lobby, seat_link, series},
    puzzles::handlers as puzzle,
    queue::handlers as queue,
    review::handlers as review,
    rooms::{self, handlers as room},
    site::{files, games, help, language},
    ui::error_page,
};

/// Serves at the root and under the public prefix, since a proxy may or may not strip it.
pub fn mount(app: &mut ServiceConfig, public_url: &PublicUrl) {
    mount_under(app, "");
    if !public_url.prefix().is_empty() {
        mount_under(app, public_url.prefix());
    }
    app.default_service(web::to(async || Err::<HttpResponse, Problem>(Problem::NotFound)));
}

fn mount_under(app: &mut ServiceConfig, prefix: &str) {
    let at = |path: &str| -> Resource { web::resource(format!("{prefix}{path}")) };
    // A URL has lost any final slash by now, unless that is all of it.
    let home = at(if prefix.is_empty() { "/" } else { "" });
    app.service(page_with_form(home, local::show, local::act))
        .service(page(at("/boards"), games::show))
        .service(page(at("/new"), local::show_new))
        .service(page(at("/static/{name:.+}"), files::asset))
        .service(page_with_form(at("/review"), review::show, review::import))
        .service(page(at("/minimax"), lesson::show))
        .service(page(at("/puzzles"), puzzle::list))
        .service(page_with_form(at("/puzzles/{set}/{number}"), puzzle::show, puzzle::act))
        .service(page(at("/puzzles/{set:.+}"), puzzle::show))
        .service(page_with_form(at("/puzzle"), puzzle::show, puzzle::act))
        .service(page_with_form(at("/puzzle/{date:.+}"), puzzle::show, puzzle::act))
        .service(page(at("/help"), help::show))
        .service(page_with_form(at("/language"), language::leave, language::choose))
        .service(page(at("/robots.txt"), files::robots))
        .service(page(at("/healthz"), files::health))
        .service(page_with_form(at("/games"), lobby::show, lobby::invite))
        .service(page_with_form(at("/g/{id}"), online::handlers::show, online::handlers::act))
        .service(page(at("/g/{id}/games"), series::show))
        .service(page(at("/g/{id}/seat"), seat_link::show))
        .service(page(at("/g/{id}/seat/{key}"), seat_link::open_link))
        .service(page(at("/g/{id}/events"), online::events::stream))
        .service(page(at("/g/{id}/wait"), online::events::wait))
        .service(page_with_form(at("/rooms"), room::find, room::open))
        .service(page_with_form(at("/r/{code}"), room::show, room::act))
        .service(page(at("/r/{code}/game"), room::own_game))
        .service(page(at("/r/{code}/events"), rooms::events::stream))
        .service(page(at("/r/{code}/wait"), rooms::events::wait))
        .service(page_with_form(at("/queue"), lobby::show, queue::join))
        .service(page_with_form(at("/queue/{game}"), queue::show, queue::cancel))
        .service(page(at("/queue/{game}/wait"), queue::wait));
}

/// A URL that answers GET and HEAD.
fn page<Asked: FromRequest + 'static>(
    resource: Resource,
    show: impl Handler<Asked, Output: Responder + 'static>,
) -> Resource {
    resource.get(show.clone()).head(show).default_service(wrong_method("GET, HEAD"))
}

fn page_with_form<Asked: FromRequest + 'static, FormRules: FromRequest + 'static>(
    resource: Resource,
    show: impl Handler<Asked, Output: Responder + 'static>,
    act: impl Handler<FormRules, Output: Responder + 'static>,
) -> Resource {
    page(resource.post(act), show).default_service(wrong_method("GET, HEAD, POST"))
}

fn wrong_method(allowed: &'static str) -> Route {
    web::to(move |context: Context| async move {
        let mut response = error_page::respond(&context, &Problem::WrongMethod);
        response.headers_mut().insert(ALLOW, HeaderValue::from_static(allowed));
        response
    })
}
