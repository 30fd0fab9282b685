//! The private link that takes a seat to another device.

use actix_web::{
    HttpResponse,
    web::{Data, Path},
};
use askama::Template;
use serde::Deserialize;

use super::{
    controls,
    load::{self, GameId, OnlineGame},
};
use crate::web::{
    assets,
    http::{Context, Problem, State, Visitor, respond},
    i18n::{Words, msg},
    ui::SharedLink,
    urls::Urls,
};

#[derive(Deserialize)]
pub struct SeatLink {
    key: String,
}

/// Moves the secret from the URL to the cookie. Only the game's own button takes the seat.
pub async fn open_link(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
    GameId(id): GameId,
    link: Path<SeatLink>,
) -> Result<HttpResponse, Problem> {
    let (seats, urls) = (load::find_match(&state.store, id).await?.seats, context.urls());
    let opened = link
        .key
        .parse()
        .ok()
        .and_then(|key| Some((key, seats.opened_by(id, key)?, seats.side_of(visitor.id()))));
    let url = match opened {
        None => urls.after_spent_link(id),
        Some((_, side, own)) if own == Some(side) => urls.own_seat(id),
        Some((key, ..)) => {
            visitor.keep_seat_key(key);
            urls.after_seat_link(id)
        }
    };
    Ok(respond::see_other(&context, url))
}

/// Shows a player their link, as text and as a QR code.
pub async fn show(context: Context, game: OnlineGame) -> HttpResponse {
    let (words, urls) = (context.words, context.urls());
    let back = urls.game(Some(game.id));
    match controls::seat_link(urls, &game, &context.origin()).map(SharedLink::new) {
        Some(shared) => respond::page(&context, None, &SeatLinkPage { words, urls, shared, back }),
        None => respond::see_other(&context, back),
    }
}

#[derive(Template)]
#[template(path = "online/seat_link.html", whitespace = "minimize")]
struct SeatLinkPage<'a> {
    words: Words,
    urls: &'a Urls,
    shared: SharedLink,
    back: String,
}
