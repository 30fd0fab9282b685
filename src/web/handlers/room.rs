//! Opening a room, finding one by its code, and its page.

use actix_web::{HttpRequest, HttpResponse, web::Data};
use serde::Deserialize;

use super::choice::Choice;
use crate::{
    play::{Badge, Code, Id, Room, RoomAction},
    web::{
        context::{Context, Query},
        form::{Form, Posted},
        press,
        problem::Problem,
        respond,
        session::Visitor,
        state::State,
        stored_room::StoredRoom,
        view::RoomPage,
    },
};

/// With 64 million codes, even one clash is rare.
const TRIES: usize = 8;

#[derive(Deserialize)]
pub struct Typed {
    #[serde(default)]
    code: String,
}

#[derive(Deserialize)]
pub struct Pressed {
    round: usize,
    #[serde(rename = "do")]
    button: Option<String>,
    /// The badge to remove. A field named `remove` would hide the form's method from htmx.
    guest: Option<usize>,
}

impl Posted for Pressed {}

impl Pressed {
    fn action(self) -> Result<RoomAction, Problem> {
        Ok(match (self.button.as_deref(), self.guest.and_then(Badge::numbered)) {
            (Some("enter-room"), None) => RoomAction::Enter,
            (Some("start-round"), None) => RoomAction::StartRound(self.round),
            (Some("end-round"), None) => RoomAction::EndRound(self.round),
            (Some("lock-room"), None) => RoomAction::Lock,
            (Some("unlock-room"), None) => RoomAction::Unlock,
            (Some("close-room"), None) => RoomAction::Close,
            (None, Some(badge)) => RoomAction::Remove(badge),
            _ => return Err(Problem::UnreadableForm),
        })
    }
}

pub async fn open(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    visitor: Visitor,
    Form(choice): Form<Choice>,
) -> Result<HttpResponse, Problem> {
    let (choice, host) = (choice?, visitor.id());
    state.limits.allow_game(&request)?;
    for attempt in 0..TRIES {
        let secret = ["code", host.as_str(), &choice.preset, &choice.once, &attempt.to_string()];
        let code = Code::from_secret(Id::derived(&secret));
        state.store.open_room(&Room::hosted(host, code, press::keyword(&choice.preset)?)).await?;
        if state.store.room(code.id()).await?.is_some_and(|room| room.is_hosted_by(host)) {
            visitor.note_room(code);
            return Ok(respond::see_other(&context, context.urls().room(code)));
        }
    }
    Err(Problem::ServerFull)
}

pub async fn find(
    context: Context,
    request: HttpRequest,
    Query(typed): Query<Typed>,
) -> Result<HttpResponse, Problem> {
    let stored = StoredRoom::find(&request, &typed.code).await?;
    Ok(respond::see_other(&context, context.urls().room(stored.code)))
}

pub async fn show(context: Context, stored: StoredRoom) -> Result<HttpResponse, Problem> {
    render(&context, &stored, None).await
}

pub async fn act(
    context: Context,
    mut stored: StoredRoom,
    Form(pressed): Form<Pressed>,
) -> Result<HttpResponse, Problem> {
    let action = match pressed.and_then(Pressed::action) {
        Ok(action) => action,
        Err(why) => return render(&context, &stored, Some(why)).await,
    };
    let refusal = stored.change(action).await?;
    if refusal.is_none() && action == RoomAction::Enter {
        stored.visitor.note_room(stored.code);
        stored.visitor.note_match();
    }
    match refusal.is_some() || context.wants_fragment() {
        true => render(&context, &stored, refusal.map(Problem::InRoom)).await,
        false => Ok(respond::see_other(&context, context.urls().room(stored.code))),
    }
}

/// Leads a guest from one round's game to the next.
pub async fn own_game(context: Context, stored: StoredRoom) -> HttpResponse {
    let address = match stored.room.game_in_round(stored.visitor.id()) {
        Some(game) => context.urls().game(Some(game)),
        None => context.urls().room(stored.code),
    };
    respond::see_other(&context, address)
}

async fn render(
    context: &Context,
    stored: &StoredRoom,
    problem: Option<Problem>,
) -> Result<HttpResponse, Problem> {
    let (gathering, visitor) = (stored.gather().await?, stored.visitor.id());
    let page = RoomPage::new(context.words, context.urls(), &gathering, visitor, &context.origin());
    let page = page.ok_or(Problem::NoSuchRoom(stored.code))?.refusing(problem.as_ref());
    let page = if context.wants_fragment() { page } else { page.into_whole_page() };
    Ok(respond::page_or_fragment(context, problem.as_ref(), &page))
}
