use std::sync::{Arc, LazyLock};

use actix_web::HttpResponse;

use super::{
    links::LessonQuery,
    view::{LessonPage, Place},
};
use crate::{
    cache::Cache,
    coach::Lesson,
    engine::Priority,
    play::SettingsQuery,
    web::{
        http::{Context, Engines, Metadata, Problem, Query, respond},
        i18n::msg,
        review::query::{ReviewQuery, ReviewedGame},
        urls,
    },
};

/// A class looks at the same few positions, and the empty board takes 50 ms.
static LESSONS: LazyLock<Cache<Arc<Lesson>>> = LazyLock::new(|| Cache::holding(256));

pub async fn show(
    context: Context,
    engines: Engines,
    Query(settings): Query<SettingsQuery>,
    Query(query): Query<ReviewQuery>,
    Query(asked): Query<LessonQuery>,
) -> Result<HttpResponse, Problem> {
    let reviewed = ReviewedGame::read(context.words, settings.parse()?, &query);
    if !Lesson::covers(reviewed.settings.rules) {
        return Err(Problem::bad_request(context.words.tree_too_large()));
    }
    let (settings, moves) = (reviewed.settings, reviewed.game.played());
    let (prunes, is_editing) =
        (asked.prune.is_some(), asked.edit.is_some() || reviewed.pressed.is_some());
    if let Some(square) = reviewed.pressed.filter(|_| !context.wants_fragment()) {
        let url = context.urls().lesson_set_up(settings, moves, prunes);
        return Ok(respond::see_other(&context, urls::focusing(&url, square)));
    }
    let position = reviewed.game.position().clone();
    let lesson = match LESSONS.get((&position, prunes)) {
        Some(known) => known,
        None => {
            let work_out = move || {
                LESSONS
                    .get_or_compute((&position, prunes), || Arc::new(Lesson::of(&position, prunes)))
            };
            engines.run(Priority::Review, move |_, _| work_out()).await?
        }
    };
    let number: Option<usize> =
        if asked.step.is_empty() { Some(1) } else { asked.step.trim().parse().ok() };
    let no_such_step = || {
        Problem::bad_request(context.words.say(msg::NoSuchLessonStep { most: lesson.steps.len() }))
    };
    let index = number
        .filter(|number| (1..=lesson.steps.len()).contains(number))
        .ok_or_else(no_such_step)?
        - 1;
    let url = match is_editing {
        true => context.urls().lesson_set_up(settings, moves, prunes),
        false => context.urls().lesson_step(settings, moves, prunes, index),
    };
    context.describe(|words| {
        Metadata::findable(
            &context,
            &context.urls().lesson_form(),
            words.lesson_heading(),
            words.lesson_description(),
        )
        .picturing(&context, &reviewed.game)
    });
    let page = LessonPage::new(
        context.words,
        context.urls(),
        &reviewed,
        &lesson,
        Place { prunes, index, is_editing },
    );
    Ok(respond::replace_url(
        respond::page_or_fragment(&context, reviewed.problem.as_ref(), &page),
        url,
    ))
}
