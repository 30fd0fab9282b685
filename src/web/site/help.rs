//! The Help page.

use actix_web::HttpResponse;
use askama::Template;

use crate::web::{
    assets,
    http::{Context, respond},
    i18n::{Words, msg},
    urls::Urls,
};

pub async fn show(context: Context) -> HttpResponse {
    respond::page(&context, None, &HelpPage { words: context.words, urls: context.urls() })
}

/// The keys, and the questions that the move field takes.
#[derive(Template)]
#[template(path = "site/help.html", whitespace = "minimize")]
struct HelpPage<'a> {
    words: Words,
    urls: &'a Urls,
}
