//! The handlers of a game: load the match, apply the action, let the computer answer, save, render.

use std::time::{SystemTime, UNIX_EPOCH};

use actix_web::{
    HttpResponse,
    http::header::{HeaderName, HeaderValue},
    web::Payload,
};

use super::{form::Post, problem::Problem, reply, view::GameView, visit::Visit};
use crate::{
    engine::{self, Budget, Engine},
    play::{LocalPlay, Match, Refusal, SettingsQuery, Setup},
    rules::Mark,
};

pub async fn show(visit: Visit) -> HttpResponse {
    GameView::new(&visit, &visit.welcome().current).respond()
}

/// Shows a new board without making it the visitor's game, since anyone may fetch a link.
pub async fn show_new(visit: Visit) -> HttpResponse {
    let play = visit.welcome();
    let settings = match visit.query().and_then(|query: SettingsQuery| Ok(query.parse()?)) {
        Ok(settings) => settings,
        Err(problem) => return GameView::new(&visit, &play.current).refusing(&problem).respond(),
    };
    let setup = play.next_setup(settings, if fastrand::bool() { Mark::X } else { Mark::O });
    let mut preview = play.preview(setup, now());
    if let Err(problem) = let_computer_answer(&visit, &mut preview).await {
        return problem.page(&visit);
    }
    let setup = Setup { settings, game: preview.game().clone() };
    GameView::new(&visit, &preview).proposing(&setup).respond()
}

pub async fn act(visit: Visit, body: Payload) -> HttpResponse {
    let post = match Post::read(&visit, body).await {
        Ok(post) => post,
        Err(problem) => {
            // A cross-site post comes without the cookie, and a new one would replace the game.
            let play = match problem {
                Problem::CrossSite => visit.stored().unwrap_or_default(),
                _ => visit.welcome(),
            };
            return GameView::new(&visit, &play.current).refusing(&problem).respond();
        }
    };
    let Post { version, setup, action, typed } = post;
    let pressed = action.as_ref().ok().copied();
    let is_new = setup.is_some();
    let stored = visit.stored();
    let lost = stored.is_none();
    let mut play = stored.unwrap_or_default();

    let before = play.current.version();
    let caught_up = catch_up(&mut play, version, setup);
    let shown = (caught_up.is_ok() && visit.keeps_rows()).then(|| play.current.clone());
    let result = match caught_up {
        Ok(()) => action.and_then(|action| Ok(play.current.apply(action)?)),
        Err(_) if lost => Err(Problem::LostGame),
        Err(stale) => Err(stale.into()),
    };
    if let Err(problem) = let_computer_answer(&visit, &mut play.current).await {
        return problem.page(&visit);
    }
    if lost || play.current.version() != before {
        visit.save(&play);
    }

    let view = GameView::new(&visit, &play.current).updating(shown.as_ref());
    let mut response = match &result {
        Err(problem) => view.refusing(problem).restoring(pressed, typed.as_deref()).respond(),
        Ok(()) if visit.wants_fragment() => view.respond(),
        Ok(()) => reply::see_other(&visit, if typed.is_some() { "/#typed-move" } else { "/" }),
    };
    if is_new && let Ok(home) = HeaderValue::try_from(format!("{}/", visit.site().prefix())) {
        response.headers_mut().insert(HeaderName::from_static("hx-replace-url"), home);
    }
    response
}

/// Makes sure that the form and the cookie speak of the same board.
fn catch_up(play: &mut LocalPlay, version: u64, setup: Option<Setup>) -> Result<(), Refusal> {
    match setup {
        Some(setup) => play.begin(setup, version, now()),
        None if version == play.current.version() => Ok(()),
        None => Err(Refusal::Stale),
    }
}

async fn let_computer_answer(visit: &Visit, current: &mut Match) -> Result<(), Problem> {
    let Some(level) = current.computer_to_move() else { return Ok(()) };
    let (position, seed) = (current.game().position().clone(), fastrand::u64(..));
    let is_slow = engine::needs_search(position.rules(), level);
    let choose = move |engine: &mut Engine, budget| engine.choose(&position, level, budget, seed);
    let square = match is_slow {
        true => visit.pool().run(choose).await?,
        false => choose(&mut Engine::default(), Budget::Nodes(0)),
    };
    Ok(square.map_or(Ok(()), |square| current.computer_plays(square))?)
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}
