use actix_web::HttpResponse;
use serde::Deserialize;

use super::{load::LocalGame, view::LocalPage};
use crate::{
    play::{NewBoard, Preset, SettingsQuery, local::LocalAction},
    puzzle::Day,
    web::{
        game::{ActionResult, GameForm, computer},
        http::{Context, Engines, Form, Metadata, Problem, Query, Visitor, respond},
        ui::Picture,
    },
};

/// What a plain form's redirect has to pass on.
#[derive(Deserialize)]
pub struct RedirectQuery {
    /// The version that a hint was asked for, so that the hint does not outlive its position.
    hint: Option<u64>,
    typed: Option<String>,
}

/// Present in the link by which a practice game is restarted.
#[derive(Deserialize)]
pub struct PracticeQuery {
    #[serde(rename = "practice")]
    _practice: String,
}

pub async fn show(
    mut context: Context,
    engines: Engines,
    visitor: Visitor,
    query: Option<Query<RedirectQuery>>,
) -> Result<HttpResponse, Problem> {
    let game = LocalGame::load(&visitor);
    // Only a press of Hint is noted in the game, so an address alone gives none.
    let can_hint = |version: u64| {
        version == game.play.current.version()
            && game.play.is_assisted
            && game.play.check(LocalAction::Hint).is_ok()
    };
    let result = match query {
        Some(Query(RedirectQuery { hint: Some(version), .. })) if can_hint(version) => {
            hint(&engines, &game).await?
        }
        Some(Query(RedirectQuery { typed: Some(_), .. })) => ActionResult::Typed,
        _ => ActionResult::Done,
    };
    lead_back(&mut context, &game);
    let mut page = page(&context, &game, &result);
    page.is_first_visit = game.play.current.version() == 0;
    if page.is_first_visit {
        let home = context.urls().home();
        context.describe(|words| {
            Metadata::findable(&context, &home, words.site_title(), words.site_description())
                .picturing(&context, &Picture::sample_game(Preset::Three))
        });
    }
    Ok(send(&context, page))
}

/// Shows a new board without making it the visitor's game, since anyone may fetch a link.
pub async fn show_new(
    mut context: Context,
    engines: Engines,
    visitor: Visitor,
    query: Result<Query<SettingsQuery>, Problem>,
    again: Option<Query<PracticeQuery>>,
) -> Result<HttpResponse, Problem> {
    let (mut game, asked) = (LocalGame::load(&visitor), query.map(|Query(asked)| asked));
    let settings = match asked.clone().and_then(|asked| Ok(asked.parse()?)) {
        Ok(settings) => settings,
        Err(why) => {
            let result = ActionResult::refused(why);
            let page =
                page(&context, &game, &result).with_refused_settings(asked.unwrap_or_default());
            return Ok(send(&context, page));
        }
    };
    let play = &mut game.play;
    let board = match again {
        Some(_) => play.practice_board().unwrap_or_else(|| play.next_board(play.own_settings())),
        None => play.next_board(settings),
    };
    let is_restart = board.settings == play.current.settings() && play.current.version() > 0;
    play.start(board.clone(), context.now());
    play.make_room();
    computer::answer(&engines, &mut play.current).await?;
    game.new_board = Some(NewBoard { game: play.current.game().clone(), ..board });

    let result = if is_restart { ActionResult::Done } else { ActionResult::Arrived };
    lead_back(&mut context, &game);
    Ok(send(&context, page(&context, &game, &result)))
}

/// Every action on a local game: load, apply, let the computer answer, save, render.
pub async fn act(
    mut context: Context,
    engines: Engines,
    visitor: Visitor,
    Form(form): Form<GameForm>,
) -> Result<HttpResponse, Problem> {
    let form = match form {
        Ok(form) => form,
        Err(why) => return Ok(show_problem(&context, &visitor, why)),
    };
    let mut game = LocalGame::load(&visitor);
    if let Some(query) = form.board_query(context.words) {
        game.go_to_board_of(&form, context.now());
        return Ok(reply(&mut context, &game, &form, &ActionResult::Asked(query)));
    }
    let wants_hint = match game.apply(&context, &visitor, &form) {
        Ok(action) => action == LocalAction::Hint,
        Err(why) => return Ok(reply(&mut context, &game, &form, &form.refused(why))),
    };
    computer::answer(&engines, &mut game.play.current).await?;
    game.save(&visitor, &form);

    if context.wants_fragment() {
        let result = if wants_hint { hint(&engines, &game).await? } else { ActionResult::Done };
        return Ok(reply(&mut context, &game, &form, &result));
    }
    let url = match form.is_typed {
        true => context.urls().move_field(None),
        false if wants_hint => context.urls().hint(game.play.current.version()),
        false => context.urls().staying(context.urls().home()),
    };
    Ok(respond::see_other(&context, url))
}

/// Tells a problem above the visitor's own board.
pub fn show_problem(context: &Context, visitor: &Visitor, why: Problem) -> HttpResponse {
    send(context, page(context, &LocalGame::load(visitor), &ActionResult::refused(why)))
}

async fn hint(engines: &Engines, game: &LocalGame) -> Result<ActionResult, Problem> {
    let hint = computer::hint(engines, &game.play.current).await?;
    Ok(hint.map_or(ActionResult::Done, ActionResult::Hinted))
}

/// Changes the URL from `/new` to `/` once the page shows the visitor's game, so that a reload does too.
fn reply(
    context: &mut Context,
    game: &LocalGame,
    form: &GameForm,
    result: &ActionResult,
) -> HttpResponse {
    lead_back(context, game);
    let response = send(context, page(context, game, result));
    match form.new_board.is_some() && game.new_board.is_none() {
        true => respond::replace_url(response, context.urls().staying(context.urls().home())),
        false => response,
    }
}

/// A new board is stored nowhere, so the way back to it is its own address.
fn lead_back(context: &mut Context, game: &LocalGame) {
    let board = game.new_board.as_ref().filter(|board| !board.is_practice);
    context.lead_back_to(board.map(|board| context.urls().new_game(board.settings)));
}

fn page<'a>(context: &'a Context, game: &'a LocalGame, result: &'a ActionResult) -> LocalPage<'a> {
    LocalPage::new(context.words, context.urls(), game, result, Day::at(context.now()))
}

fn send(context: &Context, page: LocalPage<'_>) -> HttpResponse {
    context.focus(page.focus());
    respond::page_or_fragment(context, page.view.result.problem(), &page)
}
