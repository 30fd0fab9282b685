//! The language picker.

use actix_web::HttpResponse;
use serde::Deserialize;

use crate::web::{
    http::{Context, Form, FormRules, Problem, Visitor, limits::MAX_URL_BYTES, respond},
    i18n::Words,
    urls::without_language,
};

#[derive(Deserialize)]
pub struct LanguageForm {
    language: String,
    /// The URL at which the page was loaded.
    #[serde(default)]
    back: String,
}

impl FormRules for LanguageForm {
    const MAX_BYTES: usize = 4 * MAX_URL_BYTES;
    const NEEDS_COOKIE: bool = false;
}

pub async fn choose(
    context: Context,
    visitor: Visitor,
    Form(form): Form<LanguageForm>,
) -> Result<HttpResponse, Problem> {
    let LanguageForm { language, back } = form?;
    visitor.choose_language(Words::for_tag(&language).ok_or(Problem::UnreadableForm)?.tag());
    // The script may have moved the page on since it was loaded.
    let url = without_language(&context.urls().own(context.referrer().unwrap_or(&back)));
    Ok(respond::see_other(&context, url))
}

/// Where Back or a reload leads after a post that was refused.
pub async fn leave(context: Context) -> HttpResponse {
    respond::see_other(&context, context.urls().home())
}
