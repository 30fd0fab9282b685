use actix_web::HttpResponse;

use super::view::LessonPage;
use crate::{
    coach::Lesson,
    engine::Priority,
    play::SettingsQuery,
    web::{
        http::{Context, Engines, Problem, Query, respond},
        review::query::{ReviewQuery, ReviewedGame},
        urls,
    },
};

pub async fn show(
    context: Context,
    engines: Engines,
    Query(settings): Query<SettingsQuery>,
    Query(query): Query<ReviewQuery>,
) -> Result<HttpResponse, Problem> {
    let reviewed = ReviewedGame::read(context.words, settings.parse()?, &query);
    if !Lesson::covers(reviewed.settings.rules) {
        return Err(Problem::bad_request(context.words.tree_too_large()));
    }
    let url = context.urls().lesson(reviewed.settings, reviewed.game.played());
    if let Some(square) = reviewed.pressed.filter(|_| !context.wants_fragment()) {
        return Ok(respond::see_other(&context, urls::focusing(&url, square)));
    }
    let position = reviewed.game.position().clone();
    let lesson = engines.run(Priority::Review, move |_, _| Lesson::of(&position)).await?;
    let page = LessonPage::new(context.words, context.urls(), &reviewed, &lesson);
    Ok(respond::replace_url(
        respond::page_or_fragment(&context, reviewed.problem.as_ref(), &page),
        url,
    ))
}
