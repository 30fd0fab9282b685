use actix_web::{
    HttpRequest, HttpResponse,
    web::{Data, Path},
};
use futures_util::{FutureExt, future::select_all};
use serde::Deserialize;

use super::{
    ticket::{self, PAGE_LEASE_MS, SCRIPT_LEASE_MS, Wait},
    view::QueuePage,
};
use crate::{
    play::{
        Keyword, Preset,
        queue::{Queue, QueueAction, QueueStatus},
    },
    store::Watch,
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
        false => ticket::stay(&state, &visitor, game, lease).await?,
    };
    if matches!(wait.status, QueueStatus::Paired(_)) {
        context.drop_call();
    }
    let mut page = QueuePage::new(context.words, context.urls(), game, wait);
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
    let has_left = ticket::leave(&state, &visitor, game).await? == QueueStatus::NotWaiting;
    // An old tab may stop a wait that another has replaced.
    if has_left && visitor.queue() == Some(game) {
        visitor.note_queue(None);
    }
    Ok(respond::see_other(&context, context.urls().queue(game)))
}

/// Goes back to the queue's page once the visitor is paired, or there is news of another game.
pub async fn wait(
    context: Context,
    state: Data<State>,
    request: HttpRequest,
    visitor: Visitor,
    game: Path<String>,
) -> Result<HttpResponse, Problem> {
    let (game, open) = (game_named(&game)?, OpenRequest::new(&request)?);
    let watch = |&game: &Preset| state.store.watch(Queue::id_for(game));
    let mut watches: Vec<Watch> = Preset::ALL.iter().map(watch).collect();
    let (deadline, mut first) = (open.deadline_in(LONG_POLL), None);
    while !context.is_head() {
        let wait = ticket::stay(&state, &visitor, game, PAGE_LEASE_MS).await?;
        let has_news = wait.status != QueueStatus::Waiting || wait != *first.get_or_insert(wait);
        let change = select_all(watches.iter_mut().map(|watch| watch.changed().boxed()));
        if has_news || open.wait_for(deadline, change).await.is_none() {
            break;
        }
    }
    Ok(respond::see_other(&context, context.urls().queue(game)))
}

fn game_named(word: &str) -> Result<Preset, Problem> {
    Preset::from_word(word).ok_or(Problem::NotFound)
}
