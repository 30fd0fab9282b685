//! The pages that hold just the field for a room's code: the first try, and one after a refusal.

use actix_web::HttpResponse;
use askama::Template;

use crate::{
    play::Settings,
    web::{
        assets,
        http::{Context, Problem, respond},
        i18n::{Text, Words, msg},
        urls::Urls,
    },
};

#[derive(Template)]
#[template(path = "rooms/code_page.html", whitespace = "minimize")]
struct CodePage<'a> {
    words: Words,
    urls: &'a Urls,
    heading: Text,
    reason: Text,
    back: String,
}

#[derive(Template)]
#[template(path = "rooms/entry_page.html", whitespace = "minimize")]
struct EntryPage<'a> {
    words: Words,
    urls: &'a Urls,
}

pub async fn show(context: Context) -> HttpResponse {
    context.focus(Some("code"));
    respond::page(&context, None, &EntryPage { words: context.words, urls: context.urls() })
}

pub fn respond(context: &Context, reason: Text) -> HttpResponse {
    let (words, urls, problem) =
        (context.words, context.urls(), Problem::not_found(reason.clone()));
    let page =
        CodePage { words, urls, heading: words.code_or_link(), reason, back: urls.back_to_play() };
    context.focus(Some("code"));
    respond::page(context, Some(&problem), &page)
}
