//! The handlers of every game, local or online: load the match, apply the action, let the computer
//! answer, save, render.

use actix_web::{HttpResponse, web::Payload};
use serde::Deserialize;

use super::{
    form::Post,
    problem::Problem,
    reply,
    table::{self, Table},
    view::GameView,
    visit::Visit,
};
use crate::{
    coach::{self, Hint},
    engine::{self, Budget, Engine},
    play::{Action, Match, SettingsQuery, Setup},
    rules::Mark,
};

/// Where a plain form's request for a hint is sent on to.
#[derive(Deserialize)]
struct HintQuery {
    /// The version that was asked about, so that the hint does not outlive its position.
    hint: u64,
}

pub async fn show(visit: &Visit) -> Result<HttpResponse, Problem> {
    let table = Table::load(visit).await?;
    let current = table.current();
    let wants_hint = visit.query().is_ok_and(|query: HintQuery| query.hint == current.version())
        && current.check(visit.actor(current), Action::Hint).is_ok();
    let hint = if wants_hint { hint(visit, current).await? } else { None };
    Ok(GameView::new(visit, table.id(), current).hinting(hint).respond())
}

/// Shows a new board without making it the visitor's game, since anyone may fetch a link.
pub async fn show_new(visit: &Visit) -> Result<HttpResponse, Problem> {
    let play = visit.welcome();
    let settings = match visit.query().and_then(|query: SettingsQuery| Ok(query.parse()?)) {
        Ok(settings) => settings,
        Err(problem) => {
            return Ok(GameView::new(visit, None, &play.current).refusing(&problem).respond());
        }
    };
    let setup = play.next_setup(settings, if fastrand::bool() { Mark::X } else { Mark::O });
    let mut preview = play.preview(setup, table::now());
    let_computer_answer(visit, &mut preview).await?;
    let setup = Setup { settings, game: preview.game().clone(), is_practice: false };
    Ok(GameView::new(visit, None, &preview).proposing(&setup).respond())
}

pub async fn act(visit: &Visit, body: &mut Payload) -> Result<HttpResponse, Problem> {
    let post = Post::read(visit, body).await;
    let mut table = Table::load(visit).await?;
    let Post { version, setup, action, typed } = match post {
        Ok(post) => post,
        Err(problem) => {
            return Ok(GameView::new(visit, table.id(), table.current())
                .refusing(&problem)
                .respond());
        }
    };
    let (pressed, is_new) = (action.as_ref().ok().copied(), setup.is_some());

    let before = table.current().version();
    let caught_up = table.catch_up(version, setup);
    let mut shown = (caught_up.is_ok() && visit.keeps_rows()).then(|| table.current().clone());
    let actor = visit.actor(table.current());
    let mut result =
        caught_up.and(action).and_then(|action| Ok(table.current_mut().apply(actor, action)?));
    if table.current().version() != before {
        let_computer_answer(visit, table.current_mut()).await?;
        match table.save(visit).await {
            Err(beaten @ Problem::Refused(_)) => (result, shown) = (Err(beaten), None),
            saved => saved?,
        }
    }
    if pressed == Some(Action::Join) {
        visit.renew();
        // Whoever loses the race for the seat is told that, not that their page was old.
        result = result.map_err(|stale| {
            table.current().check(actor, Action::Join).map_or_else(Problem::from, |()| stale)
        });
    }

    let wants_hint = pressed == Some(Action::Hint);
    let hint = match wants_hint && result.is_ok() && visit.wants_fragment() {
        true => hint(visit, table.current()).await?,
        false => None,
    };
    let view =
        GameView::new(visit, table.id(), table.current()).hinting(hint).updating(shown.as_ref());
    let response = match &result {
        Err(problem) => view.refusing(problem).restoring(pressed, typed.as_deref()).respond(),
        Ok(()) if visit.wants_fragment() => view.respond(),
        Ok(()) if wants_hint => {
            reply::see_other(visit, &format!("/?hint={}", table.current().version()))
        }
        Ok(()) => reply::see_other(
            visit,
            &(table::path(table.id()) + typed.map_or("", |_| "#typed-move")),
        ),
    };
    Ok(if is_new { reply::at_address(visit, response, "/") } else { response })
}

async fn hint(visit: &Visit, current: &Match) -> Result<Option<Hint>, Problem> {
    let position = current.game().position().clone();
    Ok(visit
        .shared()
        .pool
        .run(move |engine, budget| coach::hint(engine, &position, budget))
        .await?)
}

async fn let_computer_answer(visit: &Visit, current: &mut Match) -> Result<(), Problem> {
    let Some(level) = current.computer_to_move() else { return Ok(()) };
    let (position, seed) = (current.game().position().clone(), fastrand::u64(..));
    let is_slow = engine::needs_search(position.rules(), level);
    let choose =
        move |engine: &mut Engine, budget: Budget| engine.choose(&position, level, budget, seed);
    let square = match is_slow {
        true => visit.shared().pool.run(choose).await?,
        false => choose(&mut Engine::default(), Budget::Nodes(0)),
    };
    Ok(square.map_or(Ok(()), |square| current.computer_plays(square))?)
}
