//! The review of a game given in its address, and the form that takes one from elsewhere.

use std::sync::Arc;

use actix_web::{HttpResponse, web::Data};
use serde::Deserialize;

use crate::{
    coach::{Analyst, Review},
    engine::{Budget, Engine, Priority},
    import::{self, ImportError, MAX_RECORD_BYTES},
    play::{Settings, SettingsQuery},
    web::{
        clock,
        context::{Context, Query},
        form::{Form, Posted},
        problem::Problem,
        respond,
        searches::Searches,
        session::Visitor,
        state::State,
        study::{Study, StudyQuery},
        urls,
        view::ReviewPage,
    },
};

#[derive(Deserialize)]
pub struct Pasted {
    record: String,
}

impl Posted for Pasted {
    /// A line break is sent as six bytes, and anything else as three at most.
    const MOST_BYTES: usize = 6 * MAX_RECORD_BYTES;
    const NEEDS_COOKIE: bool = false;
}

pub async fn show(
    context: Context,
    state: Data<State>,
    searches: Searches,
    visitor: Visitor,
    Query(settings): Query<SettingsQuery>,
    Query(query): Query<StudyQuery>,
) -> Result<HttpResponse, Problem> {
    let study = Study::read(settings.parse()?, &query);
    let address = context.urls().review_step(&study, study.game.cursor());
    if let Some(square) = study.pressed.filter(|_| !context.wants_fragment()) {
        return Ok(respond::see_other(&context, urls::focusing(&address, square)));
    }
    let refused = if matches!(study.problem, Some(Problem::BadMove(_))) {
        query.moves
    } else {
        String::new()
    };
    Ok(respond::at_address(
        render(&context, &state, &searches, &visitor, &study, refused).await?,
        address,
    ))
}

pub async fn import(
    context: Context,
    state: Data<State>,
    searches: Searches,
    visitor: Visitor,
    Form(pasted): Form<Pasted>,
) -> Result<HttpResponse, Problem> {
    let (why, refused) = match pasted {
        Ok(Pasted { record }) => match import::read(&record) {
            Ok(imported) => {
                return Ok(respond::see_other(
                    &context,
                    context.urls().review_of_import(&imported),
                ));
            }
            Err(why) => (Problem::Import(why), record),
        },
        Err(Problem::LargeForm { .. }) => (Problem::Import(ImportError::TooLong), String::new()),
        Err(why) => (why, String::new()),
    };
    let study =
        Study { problem: Some(why), ..Study::read(Settings::default(), &StudyQuery::default()) };
    render(&context, &state, &searches, &visitor, &study, refused).await
}

async fn render(
    context: &Context,
    state: &State,
    searches: &Searches,
    visitor: &Visitor,
    study: &Study,
    refused: String,
) -> Result<HttpResponse, Problem> {
    let (game, search_cache) = (study.game.clone(), Arc::clone(&state.search_cache));
    let analyse = move |engine: &mut Engine, budget: Budget| {
        Review::of(&mut Analyst::new(engine, &search_cache, budget), &game)
    };
    let review = searches.run(Priority::Review, analyse).await?;
    let version = visitor.welcome().next_version(clock::now());
    let own_match = match study.source.tag.filter(|_| visitor.may_have_matches()) {
        // The review needs no database, so without one it only loses its way back.
        Some(tag) => state.store.find_own(visitor.id(), tag).await.unwrap_or_default(),
        None => None,
    };
    let page = ReviewPage::new(context.words, context.urls(), study, &review, version, refused);
    Ok(respond::page_or_fragment(context, study.problem.as_ref(), &page.leading_back_to(own_match)))
}
