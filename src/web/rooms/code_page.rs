//! The page for a room code that was refused, which gives it back to be corrected.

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

pub fn respond(context: &Context, reason: Text) -> HttpResponse {
    let (words, urls, problem) =
        (context.words, context.urls(), Problem::not_found(reason.clone()));
    let page =
        CodePage { words, urls, heading: words.room_code(), reason, back: context.back_url() };
    respond::page(context, Some(&problem), &page)
}
