//! Starting an online game, and finding one's own again.

use actix_web::{HttpResponse, http::StatusCode, web::Payload};
use serde::Deserialize;

use super::{
    form,
    problem::Problem,
    reply, table,
    view::{GameView, GamesPage},
    visit::Visit,
};
use crate::play::{Id, Match, Record, Setup};

#[derive(Deserialize)]
struct Invitation {
    new: String,
}

pub async fn invite(visit: &Visit, body: &mut Payload) -> Result<HttpResponse, Problem> {
    Ok(match create(visit, body).await {
        Ok(id) => reply::see_other(visit, &table::path(Some(id))),
        Err(problem) => {
            GameView::new(visit, None, &visit.welcome().current).refusing(&problem).respond()
        }
    })
}

async fn create(visit: &Visit, body: &mut Payload) -> Result<Id, Problem> {
    let invitation: Invitation = form::read(visit, body).await?;
    let setup = Setup::from_record(&invitation.new).map_err(|_| Problem::Unreadable)?;
    visit.shared().limits.allow_game(&visit.request)?;
    let id = visit.shared().store.create(&Match::invite(visit.id(), &setup)).await?;
    visit.renew();
    Ok(id)
}

pub async fn games(visit: &Visit) -> Result<HttpResponse, Problem> {
    let games = visit.shared().store.unfinished(visit.id()).await?;
    Ok(reply::html(visit, StatusCode::OK, &GamesPage::new(visit, &games)))
}
