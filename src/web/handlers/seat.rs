//! The private link that takes a seat to another device.

use actix_web::{
    HttpResponse,
    web::{Data, Path},
};
use serde::Deserialize;

use crate::web::{
    context::Context,
    problem::Problem,
    respond,
    session::Visitor,
    state::State,
    stored::{self, GameId, StoredMatch},
    view::SeatPage,
};

#[derive(Deserialize)]
pub struct SeatLink {
    key: String,
}

/// Moves the secret from the address to the cookie. Only the game's own button takes the seat.
pub async fn open_link(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
    GameId(id): GameId,
    link: Path<SeatLink>,
) -> Result<HttpResponse, Problem> {
    let (current, urls) = (stored::online_match(&state.store, id).await?, context.urls());
    let opened = link.key.parse().ok().zip(current.seats()).and_then(|(key, seats)| {
        Some((key, seats.opened_by(id, key)?, seats.side_of(visitor.id())))
    });
    let address = match opened {
        None => urls.after_spent_link(id),
        Some((_, side, own)) if own == Some(side) => urls.own_seat(id),
        Some((key, ..)) => {
            visitor.keep_seat_key(key);
            urls.game(Some(id))
        }
    };
    Ok(respond::see_other(&context, address))
}

/// Shows a player their link, as text and as a QR code.
pub async fn show(context: Context, StoredMatch { venue, .. }: StoredMatch) -> HttpResponse {
    match SeatPage::new(context.words, context.urls(), &venue, &context.origin()) {
        Some(page) => respond::page(&context, None, &page),
        None => respond::see_other(&context, context.urls().game(venue.id())),
    }
}
