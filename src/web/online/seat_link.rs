//! The private link that takes a seat to another device.

use actix_web::{HttpResponse, web::Path};
use serde::Deserialize;

use super::{
    controls,
    load::{MAX_TRIES, OnlineGame},
};
use crate::{
    play::{
        Id,
        online::{OnlineAction, Visit},
    },
    rules::Mark,
    web::{
        http::{Context, Form, Problem, Visitor, respond},
        i18n::{msg, paragraph},
        ui::{Picture, PrivateLink, PrivateOffer, TakeForm},
    },
};

#[derive(Deserialize)]
pub struct SeatPath {
    key: String,
}

impl SeatPath {
    /// The key, and the seat that it opens now.
    fn opened(&self, game: &OnlineGame) -> Option<(Id, Mark)> {
        let key = self.key.parse().ok()?;
        Some((key, game.online.seats.opened_by(game.id, key)?))
    }

    fn why_closed(&self, context: &Context) -> Problem {
        match self.key.parse::<Id>() {
            Ok(_) => Problem::not_allowed(context.words.no_key()),
            Err(()) => Problem::not_allowed(context.words.link_cut_short()),
        }
    }
}

/// Shows a player their link.
pub async fn show(context: Context, game: OnlineGame) -> HttpResponse {
    let (words, back) = (context.words, context.urls().game(Some(game.id)));
    let Some(url) = controls::seat_link(context.urls(), &game) else {
        return respond::see_other(&context, back);
    };
    let (heading, how_to_use, warning) =
        (words.continue_elsewhere(), words.seat_link_intro(), words.seat_link_warning());
    PrivateLink {
        id: "seat-link",
        url,
        heading,
        how_to_use,
        warning,
        back,
        back_label: context.words.back_to_play(),
    }
    .respond(&context)
}

pub async fn explain(
    context: Context,
    visitor: Visitor,
    game: OnlineGame,
    link: Path<SeatPath>,
) -> Result<HttpResponse, Problem> {
    let (words, urls, own) = (context.words, context.urls(), game.own_side());
    let (key, side) = match link.opened(&game) {
        Some((_, side)) if own == Some(side) => {
            return Ok(respond::see_other(&context, urls.own_seat(game.id)));
        }
        Some(opened) => opened,
        // As when it is opened again on the device that took it.
        None if own.is_some() => return Ok(respond::see_other(&context, urls.game(Some(game.id)))),
        None => return Err(link.why_closed(&context)),
    };
    let visit = Visit { claimable_seat: Some(side), ..game.visit };
    let position = game.online.current.game().position();
    game.online
        .check(visit, OnlineAction::ClaimSeat)
        .map_err(|why| words.online_refusal(position.rules(), why))?;
    let offer = PrivateOffer {
        id: "claim",
        url: urls.seat(game.id, key),
        heading: words.your_seat_awaits(),
        picture: Some(Picture::of(position).cropped_to_marks()),
        explanation: paragraph([
            words.say(msg::GameNamed { game: words.name_of(position.rules()) }),
            words.say(msg::ClaimNote { side: words.side(position.rules(), side) }),
        ]),
        label: words.claim(),
    };
    Ok(offer.respond(&context, &visitor))
}

pub async fn take(
    context: Context,
    mut game: OnlineGame,
    link: Path<SeatPath>,
    Form(form): Form<TakeForm>,
) -> Result<HttpResponse, Problem> {
    form?;
    for _ in 0..MAX_TRIES {
        // A press that is sent twice finds the seat taken by the first.
        if game.own_side().is_none() {
            let (_, side) = link.opened(&game).ok_or_else(|| link.why_closed(&context))?;
            let rules = game.online.current.settings().rules;
            game.claim_seat(side).map_err(|why| context.words.online_refusal(rules, why))?;
        }
        if game.save().await? {
            return Ok(respond::see_other(&context, context.urls().game(Some(game.id))));
        }
        game = game.reload().await?;
    }
    Err(Problem::StaleForm)
}
