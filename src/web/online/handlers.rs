use actix_web::{HttpRequest, HttpResponse, http::ConnectionType};
use serde::Deserialize;

use super::{
    load::{MAX_TRIES, OnlineGame},
    view::OnlinePage,
};
use crate::{
    play::Preset,
    web::{
        game::{ActionResult, GameForm, computer},
        http::{Context, Engines, Form, Metadata, Problem, Query, respond},
        i18n::{Words, msg},
        ui::Picture,
    },
};

/// What a redirect has to pass on.
#[derive(Deserialize)]
pub struct RedirectQuery {
    typed: Option<String>,
    /// Present if the script has brought the visitor here unasked.
    called: Option<String>,
}

pub async fn show(
    mut context: Context,
    game: OnlineGame,
    query: Option<Query<RedirectQuery>>,
) -> HttpResponse {
    context.lead_back_to(Some(context.urls().game(Some(game.id))));
    context.describe(|words| metadata(&context, words, &game));
    if !context.wants_fragment() && !context.is_head() {
        game.note_arrival().await;
    }
    let current = &game.online.current;
    let is_new = current.outcome().is_none() && current.game().cursor() <= 1;
    let result = match query {
        Some(Query(RedirectQuery { typed: Some(_), .. })) => ActionResult::Typed,
        // The URL stays, and may be loaded again much later.
        Some(Query(RedirectQuery { called: Some(_), .. })) if is_new => ActionResult::Called,
        _ => ActionResult::Done,
    };
    let mut response = render(&context, &game, &result);
    // After a restart every page fetches its game. Each idle connection would cost as much as a stream.
    if context.wants_fragment() && context.came_in_rush() {
        response.head_mut().set_connection_type(ConnectionType::Close);
    }
    response
}

/// Every action on an online game: load, apply, let the computer answer, save, render.
pub async fn act(
    mut context: Context,
    request: HttpRequest,
    engines: Engines,
    mut game: OnlineGame,
    Form(form): Form<GameForm>,
) -> Result<HttpResponse, Problem> {
    context.lead_back_to(Some(context.urls().game(Some(game.id))));
    let form = match form {
        Ok(form) => form,
        Err(why) => return Ok(render(&context, &game, &ActionResult::refused(why))),
    };
    if let Some(query) = form.board_query(context.words) {
        return Ok(render(&context, &game, &ActionResult::Asked(query)));
    }
    for _ in 0..MAX_TRIES {
        if let Err(why) = game.apply(context.words, &form) {
            return Ok(render(&context, &game, &form.refused(why)));
        }
        computer::answer(&engines, &mut game.online.current).await?;
        if game.save().await? {
            return Ok(match game.requeue(&request).await? {
                Some(queue) => respond::leave_for(&context, context.urls().queue(queue)),
                None => confirm(&context, &game, &form),
            });
        }
        game = game.reload().await?;
    }
    Ok(render(&context, &game, &form.refused(Problem::StaleForm)))
}

/// An empty board would look the same for most games, so it is shown as its preset is.
fn metadata(
    context: &Context,
    words: Words,
    OnlineGame { id, online, .. }: &OnlineGame,
) -> Metadata {
    let (rules, game) = (online.current.settings().rules, online.current.game());
    let title = words.say(msg::PreviewTitle { game: words.name_of(rules) });
    let sample = Preset::of(rules).filter(|_| game.cursor() == 0).map(Picture::sample_game);
    Metadata::shared(context, &context.urls().game(Some(*id)), title, words.goal_of(rules))
        .picturing(context, sample.as_ref().unwrap_or(game))
}

fn confirm(context: &Context, game: &OnlineGame, form: &GameForm) -> HttpResponse {
    if context.wants_fragment() {
        return render(context, game, &ActionResult::Done);
    }
    let (urls, id) = (context.urls(), Some(game.id));
    respond::see_other(context, if form.is_typed { urls.move_field(id) } else { urls.game(id) })
}

fn render(context: &Context, game: &OnlineGame, result: &ActionResult) -> HttpResponse {
    let mut page = OnlinePage::new(context.words, context.urls(), game, result, &context.origin());
    if !context.wants_fragment() {
        page = page.with_passing_news();
    }
    if !context.is_head() {
        game.note_visit(!context.wants_fragment());
    }
    if page.has_call() {
        context.drop_call();
    }
    context.focus(page.focus());
    respond::page_or_fragment(context, result.problem(), &page)
}
