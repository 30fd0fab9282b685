//! The language picker.

use actix_web::HttpResponse;
use serde::Deserialize;

use crate::web::{
    context::Context,
    form::{Form, Posted},
    limits::ADDRESS_BYTES,
    problem::Problem,
    respond,
    session::Visitor,
    words::Words,
};

#[derive(Deserialize)]
pub struct Picked {
    language: String,
    /// The address at which the page was loaded.
    #[serde(default)]
    back: String,
}

impl Posted for Picked {
    const MOST_BYTES: usize = 4 * ADDRESS_BYTES;
    const NEEDS_COOKIE: bool = false;
}

pub async fn choose(
    context: Context,
    visitor: Visitor,
    Form(picked): Form<Picked>,
) -> Result<HttpResponse, Problem> {
    let Picked { language, back } = picked?;
    visitor.choose_language(Words::for_tag(&language).ok_or(Problem::UnreadableForm)?.tag());
    // The script may have moved the page on since it was loaded.
    let address = context.urls().own(context.referrer().unwrap_or(&back));
    Ok(respond::see_other(&context, address))
}

/// Where Back or a reload leads after a post that was refused.
pub async fn leave(context: Context) -> HttpResponse {
    respond::see_other(&context, context.urls().home())
}
