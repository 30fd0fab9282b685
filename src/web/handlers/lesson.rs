//! The lesson on minimax, for a position given in its address.

use actix_web::HttpResponse;

use crate::{
    coach::Lesson,
    engine::Priority,
    play::SettingsQuery,
    web::{
        context::{Context, Query},
        problem::Problem,
        respond,
        searches::Searches,
        study::{Study, StudyQuery},
        urls,
        view::LessonPage,
    },
};

pub async fn show(
    context: Context,
    searches: Searches,
    Query(settings): Query<SettingsQuery>,
    Query(query): Query<StudyQuery>,
) -> Result<HttpResponse, Problem> {
    let study = Study::read(settings.parse()?, &query);
    if !Lesson::covers(study.settings.rules) {
        return Err(Problem::TreeTooLarge);
    }
    let address = context.urls().lesson(study.settings, study.game.played());
    if let Some(square) = study.pressed.filter(|_| !context.wants_fragment()) {
        return Ok(respond::see_other(&context, urls::focusing(&address, square)));
    }
    let position = study.game.position().clone();
    let lesson = searches.run(Priority::Review, move |_, _| Lesson::of(&position)).await?;
    let page = LessonPage::new(context.words, context.urls(), &study, &lesson);
    Ok(respond::at_address(
        respond::page_or_fragment(&context, study.problem.as_ref(), &page),
        address,
    ))
}
