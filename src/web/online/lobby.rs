//! The Online page: inviting a friend, and finding one's own games again.

use actix_web::{HttpRequest, HttpResponse, web::Data};
use serde::Deserialize;

use super::lobby_view::LobbyPage;
use crate::{
    play::{
        Id, Keyword, NewBoard, Preset,
        online::{OnlineMatch, Visit},
        queue::QueueStatus,
        room::{Room, Stage},
    },
    web::{
        http::{Context, Form, FormRules, Problem, State, Visitor, respond},
        local,
        queue::ticket,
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

impl FormRules for Invitation {}

pub async fn show(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
) -> Result<HttpResponse, Problem> {
    let matches = state.store.matches_of(visitor.id()).await?;
    let (play, visit) = (visitor.play_or_new(), Visit::new(visitor.id(), context.now()));
    let board = play.next_board(play.current.settings());
    let mut page = LobbyPage::new(context.words, context.urls(), visit, &board, &matches);
    if let Some(code) = visitor.room() {
        let room: Option<Room> = state.store.rooms.load(code.id()).await?;
        page.room = room.filter(|room| room.stage != Stage::Closed).map(|room| room.code);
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
        Err(why) => local::handlers::show_problem(&context, &visitor, why),
    }
}

async fn create(
    state: &State,
    request: &HttpRequest,
    visitor: &Visitor,
    invitation: Result<Invitation, Problem>,
) -> Result<Id, Problem> {
    let (Invitation { new, preset, once, instead }, inviter) = (invitation?, visitor.id());
    let mut board = NewBoard::from_form_value(&new).ok_or(Problem::UnreadableForm)?;
    if !preset.is_empty() {
        board.settings.rules = Preset::from_word(&preset).ok_or(Problem::UnreadableForm)?.rules();
    }
    state.limits.allow_game(request)?;
    if let (QueueStatus::Paired(game), Some(_)) =
        (ticket::leave_any(state, visitor).await?, instead)
    {
        return Ok(game);
    }
    let id = once.map_or_else(Id::random, |once| {
        Id::derived(&["game", inviter.as_str(), &new, &preset, &once])
    });
    state.store.create(id, &OnlineMatch::invite(inviter, &board)).await?;
    visitor.note_match();
    visitor.renew();
    Ok(id)
}
