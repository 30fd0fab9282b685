use actix_web::{
    HttpRequest, HttpResponse,
    web::{Data, Path},
};
use serde::Deserialize;

use super::{
    ticket::{self, PAGE_LEASE_MS, SCRIPT_LEASE_MS, Wait},
    view::QueuePage,
};
use crate::{
    play::{
        Keyword, Preset,
        queue::{QueueAction, QueueStatus},
    },
    web::http::{Context, Form, FormRules, Problem, State, Visitor, respond},
};

#[derive(Deserialize)]
pub struct JoinForm {
    /// 3×3 if it is left out.
    preset: Option<String>,
    /// Present if it is sent in place of waiting for another game, for which somebody may have come meanwhile.
    instead: Option<String>,
}

impl FormRules for JoinForm {}

#[derive(Deserialize)]
pub struct CancelForm {}

impl FormRules for CancelForm {}

pub async fn join(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    visitor: Visitor,
    Form(form): Form<JoinForm>,
) -> Result<HttpResponse, Problem> {
    let JoinForm { preset, instead } = form?;
    let game = preset.map_or(Ok(Preset::Three), |word| game_named(&word))?;
    if let Some(own) = visitor.queue().filter(|&own| own != game && instead.is_some()) {
        ticket::stay(&state, visitor.id(), own, PAGE_LEASE_MS).await?;
        if let QueueStatus::Paired(_) = ticket::leave(&state, &visitor, own).await? {
            return Ok(respond::see_other(&context, context.urls().queue(own)));
        }
    }
    join_queue(&state, &request, &visitor, game).await?;
    Ok(respond::see_other(&context, context.urls().queue(game)))
}

pub async fn join_queue(
    state: &State,
    request: &HttpRequest,
    visitor: &Visitor,
    game: Preset,
) -> Result<(), Problem> {
    state.limits.allow_game(request)?;
    ticket::join(state, visitor, game, QueueAction::Join).await
}

pub async fn show(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
    game: Path<String>,
) -> Result<HttpResponse, Problem> {
    let game = game_named(&game)?;
    let lease = if context.wants_fragment() { SCRIPT_LEASE_MS } else { PAGE_LEASE_MS };
    let wait = match context.is_head() {
        true => Wait::NONE,
        false => ticket::stay(&state, visitor.id(), game, lease).await?,
    };
    match wait.status {
        QueueStatus::NotWaiting => {}
        QueueStatus::Waiting => context.focus(Some("wait")),
        QueueStatus::Paired(_) => {
            context.focus(Some("my-game"));
            context.drop_call();
        }
    }
    let page = QueuePage::new(context.words, context.urls(), game, wait);
    Ok(respond::page_or_fragment(&context, None, &page))
}

/// If they have just been paired, the queue's page leads to the game.
pub async fn cancel(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
    game: Path<String>,
    Form(form): Form<CancelForm>,
) -> Result<HttpResponse, Problem> {
    let game = form.and(game_named(&game))?;
    let has_left = ticket::leave(&state, &visitor, game).await? == QueueStatus::NotWaiting;
    // An old tab may stop a wait that another has replaced.
    if has_left && visitor.queue() == Some(game) {
        visitor.note_queue(None);
    }
    Ok(respond::see_other(&context, context.urls().queue(game)))
}

fn game_named(word: &str) -> Result<Preset, Problem> {
    Preset::from_word(word).ok_or(Problem::NotFound)
}
