use actix_web::{
    HttpRequest, HttpResponse,
    web::{Data, Path},
};
use serde::Deserialize;

use super::{
    ticket::{self, PAGE_LEASE_MS, SCRIPT_LEASE_MS},
    view::QueuePage,
};
use crate::{
    play::{
        Keyword, Preset,
        queue::{Queue, QueueStatus},
    },
    web::http::{
        Context, Form, FormRules, Problem, State, Visitor,
        events::{LONG_POLL, OpenRequest},
        respond,
    },
};

#[derive(Deserialize)]
pub struct JoinForm {
    /// 3×3 if it is left out.
    preset: Option<String>,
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
    let game = form?.preset.map_or(Ok(Preset::Three), |word| game_named(&word))?;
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
    ticket::join(state, visitor, game).await
}

pub async fn show(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
    game: Path<String>,
) -> Result<HttpResponse, Problem> {
    let game = game_named(&game)?;
    let lease = if context.wants_fragment() { SCRIPT_LEASE_MS } else { PAGE_LEASE_MS };
    let status = match context.is_head() {
        true => QueueStatus::NotWaiting,
        false => ticket::stay(&state, &visitor, game, lease).await?,
    };
    let mut page = QueuePage::new(context.words, context.urls(), game, status);
    page.is_whole_page = !context.wants_fragment();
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
    if ticket::leave(&state, &visitor, game).await? == QueueStatus::NotWaiting {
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
    let (game, open) = (game_named(&game)?, OpenRequest::new(&request)?);
    let (mut watch, deadline) =
        (state.store.watch(Queue::id_for(game)), open.deadline_in(LONG_POLL));
    while !context.is_head()
        && ticket::stay(&state, &visitor, game, PAGE_LEASE_MS).await? == QueueStatus::Waiting
        && open.wait_for(deadline, watch.changed()).await.is_some()
    {}
    Ok(respond::see_other(&context, context.urls().queue(game)))
}

fn game_named(word: &str) -> Result<Preset, Problem> {
    Preset::from_word(word).ok_or(Problem::NotFound)
}
