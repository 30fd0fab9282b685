//! Starting an online game, and finding one's own again.

use actix_web::{HttpRequest, HttpResponse, web::Data};
use serde::Deserialize;

use super::{game, queue};
use crate::{
    play::{Id, Match, Place, Preset, Record, Setup, Stage, Venue, Visit},
    web::{
        clock,
        context::Context,
        form::{Form, Posted},
        press::{self, Turn},
        problem::Problem,
        respond,
        session::Visitor,
        state::State,
        view::LobbyPage,
    },
};

#[derive(Deserialize)]
pub struct Invitation {
    new: String,
    /// Replaces the board of `new`, unless it is empty.
    #[serde(default)]
    preset: String,
    /// Differs from page to page, so that a form that is sent twice makes one game.
    once: Option<String>,
    /// Present if it is sent instead of waiting for a stranger, who may have come meanwhile.
    instead: Option<String>,
}

impl Posted for Invitation {}

pub async fn show(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
) -> Result<HttpResponse, Problem> {
    let matches = state.store.matches_of(visitor.id()).await?;
    let (play, visit) = (visitor.welcome(), Visit::new(visitor.id(), clock::now()));
    let setup = play.next_setup(play.current.settings());
    let mut page = LobbyPage::new(context.words, context.urls(), visit, &setup, &matches);
    if let Some(code) = visitor.room() {
        let host = state.store.room(code.id()).await?.and_then(|room| room.host);
        page.room = host.filter(|host| host.stage != Stage::Closed).map(|host| host.code);
    }
    Ok(respond::page(&context, None, &page))
}

pub async fn invite(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    visitor: Visitor,
    Form(invitation): Form<Invitation>,
) -> HttpResponse {
    match create(&state, &request, &visitor, invitation).await {
        Ok(id) => respond::see_other(&context, context.urls().game(Some(id))),
        Err(why) => game::render(&context, &Venue::local(visitor.welcome()), &Turn::refused(why)),
    }
}

async fn create(
    state: &State,
    request: &HttpRequest,
    visitor: &Visitor,
    invitation: Result<Invitation, Problem>,
) -> Result<Id, Problem> {
    let (Invitation { new, preset, once, instead }, inviter) = (invitation?, visitor.id());
    let mut setup = Setup::from_record(&new).map_err(|_| Problem::UnreadableForm)?;
    if !preset.is_empty() {
        setup.settings.rules = press::keyword::<Preset>(&preset)?.rules();
    }
    state.limits.allow_game(request)?;
    if let (Place::Paired(game), Some(_)) = (queue::leave(state, visitor).await?, instead) {
        return Ok(game);
    }
    let id = once.map_or_else(Id::random, |once| {
        Id::derived(&["game", inviter.as_str(), &new, &preset, &once])
    });
    state.store.create(id, &Match::invite(inviter, &setup)).await?;
    visitor.note_match();
    visitor.renew();
    Ok(id)
}
