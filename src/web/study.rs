//! The pages that study a game given in their address: the review, and the lesson on minimax.

use actix_web::{HttpResponse, http::StatusCode};
use serde::Deserialize;

use super::{
    problem::Problem,
    reply, table,
    view::{LessonPage, ReviewView, Study},
    visit::Visit,
};
use crate::{
    coach::{Lesson, Review},
    play::{First, Settings, SettingsQuery},
    rules::{Game, Mark, read_moves, write_moves},
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct StudyQuery {
    moves: String,
    /// How many of the moves are on the board.
    at: String,
    /// A square that was pressed.
    cell: Option<String>,
    /// The moves of the game that this line has left.
    game: String,
}

/// What the address asks for, as far as it makes sense, and why not further.
struct Asked {
    study: Study,
    text: String,
    pressed: Option<String>,
    problem: Option<Problem>,
}

fn read(visit: &Visit) -> Result<Asked, Problem> {
    let settings: Settings = visit.query::<SettingsQuery>()?.parse()?;
    let query: StudyQuery = visit.query()?;
    let starter = if settings.first == First::O { Mark::O } else { Mark::X };
    let (game, bad) = read_moves(settings.rules, starter, &query.moves);
    let left = read_moves(settings.rules, starter, &query.game).0.moves().to_vec();
    let mut study = Study { settings: settings.starting_with(starter), game, left };
    let problem = bad.map_or_else(|| steer(&mut study, &query), |bad| Err(bad.into())).err();
    Ok(Asked { study, text: query.moves, pressed: query.cell, problem })
}

/// Goes to the step that was asked for, and plays the square that was pressed there.
fn steer(study: &mut Study, query: &StudyQuery) -> Result<(), Problem> {
    let game: &mut Game = &mut study.game;
    if !query.at.trim().is_empty() {
        let last = game.moves().len();
        game.seek(
            query
                .at
                .trim()
                .parse()
                .ok()
                .filter(|&at| at <= last)
                .ok_or(Problem::NoSuchStep(last))?,
        );
    }
    let Some(text) = &query.cell else { return Ok(()) };
    let square = text.parse().map_err(|_| Problem::not_a_square(text))?;
    if game.moves().get(game.cursor()) == Some(&square) {
        game.seek(game.cursor() + 1);
        return Ok(());
    }
    let before = game.moves().to_vec();
    game.play(square).map_err(|illegal| Problem::Refused(illegal.into()))?;
    if study.left.is_empty() && !game.moves().starts_with(&before) {
        study.left = before;
    }
    Ok(())
}

pub async fn review(visit: &Visit) -> Result<HttpResponse, Problem> {
    let Asked { study, text, pressed, problem } = read(visit)?;
    if let (Some(_), None, Some(square)) = (pressed, &problem, study.game.position().last_move())
        && !visit.wants_fragment()
    {
        return Ok(reply::see_other(visit, &format!("/review{}#{square}", study.query())));
    }
    let version = visit.welcome().next_version(table::now());
    let game = study.game.clone();
    let review =
        visit.shared().pool.run(move |engine, budget| Review::of(engine, &game, budget)).await?;
    let text = if matches!(problem, Some(Problem::BadMove(_))) {
        text
    } else {
        write_moves(study.game.moves())
    };
    Ok(ReviewView::new(visit, &study, &review, problem.as_ref(), version, &text).respond())
}

pub async fn lesson(visit: &Visit) -> Result<HttpResponse, Problem> {
    let Asked { study, pressed, problem, .. } = read(visit)?;
    if study.settings.rules.size() > 3 {
        return Err(Problem::TreeTooLarge);
    }
    if let (Some(_), None, Some(square)) = (pressed, &problem, study.game.position().last_move()) {
        return Ok(reply::see_other(
            visit,
            &format!("/minimax{}#{square}", study.up_to(study.game.cursor())),
        ));
    }
    let position = study.game.position().clone();
    let lesson = visit.shared().pool.run(move |_, _| Lesson::of(&position)).await?;
    let status = problem.as_ref().map_or(StatusCode::OK, Problem::status);
    Ok(reply::html(visit, status, &LessonPage::new(visit, &study, &lesson, problem.as_ref())))
}

/// Every review links to others without end.
pub async fn robots(visit: &Visit) -> Result<HttpResponse, Problem> {
    let rules = ["/review", "/minimax?", "/new?", "/g/"]
        .map(|path| format!("Disallow: {}{path}\n", visit.site().prefix()));
    Ok(HttpResponse::Ok()
        .content_type("text/plain")
        .body(format!("User-agent: *\n{}", rules.concat())))
}
