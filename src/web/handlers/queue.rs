//! Waiting for a stranger. Each look at the queue shows that the visitor is still there.

use actix_web::{
    HttpRequest, HttpResponse,
    web::{Data, Path},
};
use serde::Deserialize;
use tokio::time::Instant;

use super::{choice::Choice, events::LONGEST_WAIT, room_events::RoomListener};
use crate::{
    play::{Keyword, Place, Preset, Room, RoomAction},
    store::RoomPress,
    web::{
        clock,
        context::Context,
        form::{Form, Posted},
        problem::Problem,
        respond,
        session::Visitor,
        state::State,
        view::QueuePage,
    },
};

/// How long a look counts for, in milliseconds: a plain page's outlasts a wait, and a script's four of its own.
pub(super) const PAGE_LEASE: u64 = 30_000;
const SCRIPT_LEASE: u64 = 8_000;

#[derive(Deserialize)]
pub struct Cancel {}

impl Posted for Cancel {}

pub async fn join(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    visitor: Visitor,
    Form(choice): Form<Choice>,
) -> Result<HttpResponse, Problem> {
    let game = queued_game(&choice?.preset)?;
    state.limits.allow_game(&request)?;
    if visitor.queue() != Some(game) {
        leave(&state, &visitor).await?;
    }
    state.store.open_room(&Room::queue(game)).await?;
    change(&state, &visitor, game, RoomAction::Queue(PAGE_LEASE)).await?;
    visitor.note_queue(Some(game));
    visitor.note_match();
    visitor.renew();
    Ok(respond::see_other(&context, context.urls().queue(game)))
}

pub async fn show(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
    game: Path<String>,
) -> Result<HttpResponse, Problem> {
    let game = queued_game(&game)?;
    let lease = if context.wants_fragment() { SCRIPT_LEASE } else { PAGE_LEASE };
    let place = match context.is_head() {
        true => Place::Outside,
        false => stay(&state, &visitor, game, lease).await?,
    };
    let mut page = QueuePage::new(context.words, context.urls(), game, place);
    page.is_whole_page = !context.wants_fragment();
    Ok(respond::page_or_fragment(&context, None, &page))
}

/// It is too late once they are paired, and the queue's page then leads to the game.
pub async fn cancel(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
    game: Path<String>,
    Form(form): Form<Cancel>,
) -> Result<HttpResponse, Problem> {
    let game = form.and(queued_game(&game))?;
    if change(&state, &visitor, game, RoomAction::Leave).await? == Place::Outside {
        visitor.note_queue(None);
    }
    Ok(respond::see_other(&context, context.urls().queue(game)))
}

/// Goes back to the queue's page once the visitor is paired.
pub async fn wait(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    visitor: Visitor,
    game: Path<String>,
) -> Result<HttpResponse, Problem> {
    let (game, deadline) = (queued_game(&game)?, Instant::now() + LONGEST_WAIT);
    let mut listener = RoomListener::new(&request, Room::queue(game).id(), visitor.id())?;
    while !context.is_head()
        && stay(&state, &visitor, game, PAGE_LEASE).await? == Place::Waiting
        && listener.change(deadline).await.is_some()
    {}
    Ok(respond::see_other(&context, context.urls().queue(game)))
}

/// Takes a visitor out of whichever queue they are waiting in.
pub(super) async fn leave(state: &State, visitor: &Visitor) -> Result<Place, Problem> {
    let Some(game) = visitor.queue() else { return Ok(Place::Outside) };
    change(state, visitor, game, RoomAction::Leave).await
}

/// Only one who is waiting has anything to write.
pub(super) async fn stay(
    state: &State,
    visitor: &Visitor,
    game: Preset,
    lease: u64,
) -> Result<Place, Problem> {
    let Some(room) = state.store.room(Room::queue(game).id()).await? else {
        return Ok(Place::Outside);
    };
    match state.store.gather(room, visitor.id()).await?.place_of(visitor.id(), clock::now()) {
        Place::Waiting => change(state, visitor, game, RoomAction::Stay(lease)).await,
        place => Ok(place),
    }
}

async fn change(
    state: &State,
    visitor: &Visitor,
    game: Preset,
    action: RoomAction,
) -> Result<Place, Problem> {
    let press = RoomPress { visitor: visitor.id(), action, at: clock::now() };
    let changed = state.store.change_room(Room::queue(game).id(), press).await?;
    Ok(changed.map_or(Place::Outside, |(gathering, _)| gathering.place_of(press.visitor, press.at)))
}

fn queued_game(word: &str) -> Result<Preset, Problem> {
    Preset::from_word(word).filter(|game| Room::QUEUES.contains(game)).ok_or(Problem::NotFound)
}
