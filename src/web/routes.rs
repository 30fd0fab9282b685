//! Every address of the site. `urls` makes the links to them.

use actix_web::{
    FromRequest, Handler, HttpResponse, Resource, Responder, Route,
    http::header::{ALLOW, HeaderValue},
    web::{self, ServiceConfig},
};

use super::{
    context::Context,
    handlers::{
        boards, events, files, game, help, language, lesson, lobby, puzzle, queue, review, room,
        room_events, seat, series,
    },
    problem::Problem,
    respond,
    site::Site,
};

/// Serves at the root and under the public prefix, since a proxy may or may not strip it.
pub fn mount(app: &mut ServiceConfig, site: &Site) {
    mount_under(app, "");
    if !site.prefix().is_empty() {
        mount_under(app, site.prefix());
    }
    app.default_service(web::to(async || Err::<HttpResponse, Problem>(Problem::NotFound)));
}

fn mount_under(app: &mut ServiceConfig, prefix: &str) {
    let at = |path: &str| -> Resource { web::resource(format!("{prefix}{path}")) };
    // An address has lost any final slash by now, unless that is all of it.
    let home = at(if prefix.is_empty() { "/" } else { "" });
    app.service(page_with_form(home, game::show, game::act))
        .service(page(at("/boards"), boards::show))
        .service(page(at("/new"), game::show_new))
        .service(page(at("/static/{name}"), files::asset))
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
        .service(page_with_form(at("/g/{id}"), game::show, game::act))
        .service(page(at("/g/{id}/games"), series::show))
        .service(page(at("/g/{id}/seat"), seat::show))
        .service(page(at("/g/{id}/seat/{key}"), seat::open_link))
        .service(page(at("/g/{id}/events"), events::stream))
        .service(page(at("/g/{id}/wait"), events::wait))
        .service(page_with_form(at("/rooms"), room::find, room::open))
        .service(page_with_form(at("/r/{code}"), room::show, room::act))
        .service(page(at("/r/{code}/game"), room::own_game))
        .service(page(at("/r/{code}/events"), room_events::stream))
        .service(page(at("/r/{code}/wait"), room_events::wait))
        .service(page_with_form(at("/queue"), lobby::show, queue::join))
        .service(page_with_form(at("/queue/{game}"), queue::show, queue::cancel))
        .service(page(at("/queue/{game}/wait"), queue::wait));
}

/// An address that answers GET and HEAD.
fn page<Asked: FromRequest + 'static>(
    resource: Resource,
    show: impl Handler<Asked, Output: Responder + 'static>,
) -> Resource {
    resource.get(show.clone()).head(show).default_service(wrong_method("GET, HEAD"))
}

fn page_with_form<Asked: FromRequest + 'static, Posted: FromRequest + 'static>(
    resource: Resource,
    show: impl Handler<Asked, Output: Responder + 'static>,
    act: impl Handler<Posted, Output: Responder + 'static>,
) -> Resource {
    page(resource.post(act), show).default_service(wrong_method("GET, HEAD, POST"))
}

fn wrong_method(allowed: &'static str) -> Route {
    web::to(move |context: Context| async move {
        let mut response = respond::problem(&context, &Problem::WrongMethod);
        response.headers_mut().insert(ALLOW, HeaderValue::from_static(allowed));
        response
    })
}
