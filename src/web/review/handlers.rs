use std::sync::Arc;

use actix_web::{
    HttpResponse,
    http::header::{CONTENT_TYPE, ContentDisposition, X_CONTENT_TYPE_OPTIONS},
    web::Data,
};
use serde::Deserialize;

use super::{
    players::Players,
    query::{ReviewQuery, ReviewedGame},
    view::ReviewPage,
};
use crate::{
    coach::{Analyst, Review, Verdict},
    engine::{Budget, Engine, Priority},
    play::SettingsQuery,
    records::{self, ImportError, MAX_RECORD_BYTES},
    web::{
        http::{
            Context, Engines, Form, FormRules, Metadata, Problem, Query, State, Visitor, respond,
        },
        i18n::msg,
        urls,
    },
};

#[derive(Deserialize)]
pub struct ImportForm {
    record: String,
}

impl FormRules for ImportForm {
    /// A line break is sent as six bytes, and anything else as three at most.
    const MAX_BYTES: usize = 6 * MAX_RECORD_BYTES;
    const NEEDS_COOKIE: bool = false;
}

pub async fn show(
    context: Context,
    state: Data<State>,
    engines: Engines,
    visitor: Visitor,
    Query(settings): Query<SettingsQuery>,
    Query(query): Query<ReviewQuery>,
) -> Result<HttpResponse, Problem> {
    let mut reviewed = ReviewedGame::read_for(&visitor, context.words, settings.parse()?, &query);
    let url_of =
        |reviewed: &ReviewedGame| context.urls().review_step(reviewed, reviewed.game.cursor());
    if let Some(square) = reviewed.pressed.filter(|_| !context.wants_fragment()) {
        return Ok(respond::see_other(&context, urls::focusing(&url_of(&reviewed), square)));
    }
    let mut review = analyse(&state, &engines, &reviewed).await?;
    if reviewed.seeks_turning_point
        && let Verdict::Turned(index, _) = review.verdict
    {
        reviewed.game.seek(index);
        review = analyse(&state, &engines, &reviewed).await?;
    }
    context.describe(|words| {
        let title =
            words.say(msg::ReviewPreviewTitle { game: words.name_of(reviewed.settings.rules) });
        Metadata::shared(&context, &url_of(&reviewed), title, words.review_description())
            .picturing(&context, &reviewed.game)
    });
    let refused = if reviewed.has_bad_move { query.moves } else { String::new() };
    let response = render(&context, &visitor, &reviewed, &review, refused);
    Ok(respond::replace_url(response, url_of(&reviewed)))
}

pub async fn import(
    context: Context,
    state: Data<State>,
    engines: Engines,
    visitor: Visitor,
    Query(settings): Query<SettingsQuery>,
    Query(query): Query<ReviewQuery>,
    Form(pasted): Form<ImportForm>,
) -> Result<HttpResponse, Problem> {
    let (why, refused) = match pasted {
        Ok(ImportForm { record }) => {
            let reading = engines.run(Priority::Review, |_, _| (records::read(&record), record));
            match reading.await? {
                (Ok(imported), _) => {
                    let players = Players::seal(&visitor, &imported.record.players);
                    let url = context.urls().review_of_import(&imported, players.as_ref());
                    return Ok(respond::see_other(&context, url));
                }
                (Err(ImportError::Link | ImportError::Move(_)), text)
                    if let Some(url) = context.urls().review_linked_in(&text) =>
                {
                    return Ok(respond::see_other(&context, url));
                }
                (Err(why @ ImportError::NotText), _) => {
                    (context.words.import_problem(&why), String::new())
                }
                (Err(why), record) => (context.words.import_problem(&why), record),
            }
        }
        Err(Problem::LargeForm { .. }) => {
            (context.words.import_problem(&ImportError::TooLong), String::new())
        }
        Err(why) => (why, String::new()),
    };
    // The review that the form was on stays.
    let reviewed = ReviewedGame {
        problem: Some(why),
        ..ReviewedGame::read_for(&visitor, context.words, settings.parse()?, &query)
    };
    let review = analyse(&state, &engines, &reviewed).await?;
    Ok(render(&context, &visitor, &reviewed, &review, refused))
}

/// The game as a file to download.
pub async fn export(
    context: Context,
    visitor: Visitor,
    Query(settings): Query<SettingsQuery>,
    Query(query): Query<ReviewQuery>,
) -> Result<HttpResponse, Problem> {
    let reviewed = ReviewedGame::read_for(&visitor, context.words, settings.parse()?, &query);
    if let Some(problem) = reviewed.problem {
        return Err(problem);
    }
    let record = records::export(&reviewed.record());
    Ok(HttpResponse::Ok()
        .insert_header((CONTENT_TYPE, record.media_type))
        .insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .insert_header(ContentDisposition::attachment(record.file_name))
        .body(record.text))
}

async fn analyse(
    state: &State,
    engines: &Engines,
    reviewed: &ReviewedGame,
) -> Result<Review, Problem> {
    let (game, search_cache) = (reviewed.game.clone(), Arc::clone(&state.search_cache));
    let scope = reviewed.scope();
    let analyse = move |engine: &mut Engine, budget: Budget| {
        Review::of(&mut Analyst::new(engine, &search_cache, budget), &game, scope)
    };
    engines.run(Priority::Review, analyse).await
}

fn render(
    context: &Context,
    visitor: &Visitor,
    reviewed: &ReviewedGame,
    review: &Review,
    refused: String,
) -> HttpResponse {
    let version = visitor.play_or_new().next_version(context.now());
    context.focus((!refused.is_empty()).then_some("record"));
    let page = ReviewPage::new(context.words, context.urls(), reviewed, review, version, refused);
    let page = page.served_from(&context.origin());
    respond::page_or_fragment(context, reviewed.problem.as_ref(), &page)
}
