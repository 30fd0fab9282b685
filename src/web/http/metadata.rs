//! What a page tells search engines and chat apps about itself.

use super::Context;
use crate::{
    rules::Game,
    web::{
        i18n::{Text, Words},
        urls::in_language,
    },
};

/// A handler gives it to [`Context::describe`], and the layout writes it. Every URL in it is absolute.
pub struct Metadata {
    pub title: Text,
    pub description: Text,
    pub url: String,
    /// `url` with the language of its preview, since some chat apps fetch it again by this.
    pub preview_url: Option<String>,
    /// For a page that is worth finding: each `hreflang`, with its URL. `url` is then the canonical one.
    pub alternates: Vec<(&'static str, String)>,
    /// The PNG for a link's preview.
    pub image: Option<String>,
}

impl Metadata {
    /// For a page that is passed on, but is not for search engines.
    pub fn shared(context: &Context, url: &str, title: Text, description: Text) -> Self {
        Self {
            title,
            description,
            url: context.origin() + url,
            alternates: Vec::new(),
            preview_url: None,
            image: None,
        }
    }

    /// For a page that is worth finding. Its URL without a language is in that of the browser.
    pub fn findable(context: &Context, url: &str, title: Text, description: Text) -> Self {
        let plain = context.origin() + url;
        let canonical =
            context.language_in_url.map_or(plain.clone(), |words| in_language(&plain, words.tag()));
        Self {
            title,
            description,
            url: canonical,
            alternates: Self::alternates(plain),
            preview_url: None,
            image: None,
        }
    }

    pub fn alternates(plain_url: String) -> Vec<(&'static str, String)> {
        let in_each = Words::all().map(|words| (words.tag(), in_language(&plain_url, words.tag())));
        in_each.chain([("x-default", plain_url.clone())]).collect()
    }

    /// Pictures the position at the game's cursor, and no later move.
    pub fn picturing(self, context: &Context, game: &Game) -> Self {
        Self { image: Some(context.origin() + &context.urls().preview(game)), ..self }
    }
}
