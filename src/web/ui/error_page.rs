//! A page of its own for a problem, when there is no board to tell it on.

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
#[template(path = "ui/error_page.html", whitespace = "minimize")]
struct ErrorPage<'a> {
    words: Words,
    urls: &'a Urls,
    heading: Text,
    reason: Text,
    back: String,
}

pub fn respond(context: &Context, problem: &Problem) -> HttpResponse {
    let (words, urls) = (context.words, context.urls());
    let game = Urls::game_in(&context.url());
    let back = game.map_or_else(|| urls.back_to_play(), |id| urls.game(Some(id)));
    let (heading, back) = match problem {
        Problem::NoSuchGame => (words.not_found_heading(), urls.home()),
        Problem::NotFound => (words.not_found_heading(), back),
        _ => (words.failure_heading(), back),
    };
    let page = ErrorPage { words, urls, heading, reason: words.problem(problem), back };
    respond::page(context, Some(problem), &page)
}
