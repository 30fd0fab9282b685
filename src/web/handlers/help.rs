//! The page of keys.

use actix_web::HttpResponse;

use crate::web::{context::Context, respond, view::HelpPage};

pub async fn show(context: Context) -> HttpResponse {
    respond::page(
        &context,
        None,
        &HelpPage { words: context.words, urls: context.urls(), back: context.way_back() },
    )
}
