//! The pages that study a game given in their address: the review, and the lesson on minimax.

use actix_web::{HttpResponse, web::Data};

use crate::{
    coach::{Lesson, Review},
    engine::Priority,
    play::SettingsQuery,
    web::{
        context::{Context, Query},
        problem::Problem,
        respond,
        searches::Searches,
        session::Visitor,
        state::State,
        stored,
        study::{Study, StudyQuery},
        urls,
        view::{LessonPage, ReviewPage},
    },
};

pub async fn review(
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
    let game = study.game.clone();
    let review = searches
        .run(Priority::Study, move |engine, budget| Review::of(engine, &game, budget))
        .await?;
    let version = visitor.welcome().next_version(stored::now());
    let own_match = match study.source.tag.filter(|_| visitor.may_have_matches()) {
        // The review needs no database, so without one it only loses its way back.
        Some(tag) => state.store.find_own(visitor.id(), tag).await.unwrap_or_default(),
        None => None,
    };
    let page =
        ReviewPage::new(context.words, context.urls(), &study, &review, version, query.moves)
            .leading_back_to(own_match);
    let response = respond::page_or_fragment(&context, study.problem.as_ref(), &page);
    Ok(if context.wants_fragment() { respond::at_address(response, address) } else { response })
}

pub async fn lesson(
    context: Context,
    searches: Searches,
    Query(settings): Query<SettingsQuery>,
    Query(query): Query<StudyQuery>,
) -> Result<HttpResponse, Problem> {
    let study = Study::read(settings.parse()?, &query);
    if study.settings.rules.size() > 3 {
        return Err(Problem::TreeTooLarge);
    }
    if let Some(square) = study.pressed {
        let address = context.urls().lesson(study.settings, study.game.played());
        return Ok(respond::see_other(&context, urls::focusing(&address, square)));
    }
    let position = study.game.position().clone();
    let lesson = searches.run(Priority::Study, move |_, _| Lesson::of(&position)).await?;
    let page = LessonPage::new(context.words, context.urls(), &study, &lesson);
    Ok(respond::page(&context, study.problem.as_ref(), &page))
}
