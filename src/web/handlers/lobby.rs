//! Starting an online game, and finding one's own again.

use actix_web::{HttpRequest, HttpResponse, web::Data};
use serde::Deserialize;

use super::game;
use crate::{
    play::{Id, Match, Record, Setup, Venue},
    web::{
        context::Context, form::Form, press::Turn, problem::Problem, respond, session::Visitor,
        state::State, view::LobbyPage,
    },
};

#[derive(Deserialize)]
pub struct Invitation {
    new: String,
}

pub async fn show(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
) -> Result<HttpResponse, Problem> {
    let games = state.store.unfinished(visitor.id()).await?;
    let play = visitor.welcome();
    let setup = play.next_setup(play.current.settings());
    let page = LobbyPage::new(context.words, context.urls(), visitor.id(), &setup, &games);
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
    let setup = Setup::from_record(&invitation?.new).map_err(|_| Problem::UnreadableForm)?;
    state.limits.allow_game(request)?;
    let id = state.store.create(&Match::invite(visitor.id(), &setup)).await?;
    visitor.renew();
    Ok(id)
}
