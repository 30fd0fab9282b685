//! Starting an online game, and finding one's own again.

use actix_web::{HttpResponse, http::StatusCode, web::Payload};
use serde::Deserialize;

use super::{form, problem::Problem, reply, table, view::GamesPage, visit::Visit};
use crate::play::{Match, Record, Setup};

#[derive(Deserialize)]
struct Invitation {
    new: String,
}

pub async fn invite(visit: &Visit, body: &mut Payload) -> Result<HttpResponse, Problem> {
    let invitation: Invitation = form::read(visit, body).await?;
    let setup = Setup::from_record(&invitation.new).map_err(|_| Problem::Unreadable)?;
    visit.shared().limits.allow_game(&visit.request)?;
    let id = visit.shared().store.create(&Match::invite(visit.id(), &setup)).await?;
    visit.renew();
    Ok(reply::see_other(visit, &table::path(Some(id))))
}

pub async fn games(visit: &Visit) -> Result<HttpResponse, Problem> {
    let games = visit.shared().store.unfinished(visit.id()).await?;
    Ok(reply::html(visit, StatusCode::OK, &GamesPage::new(visit, &games)))
}
