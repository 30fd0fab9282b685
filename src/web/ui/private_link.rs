//! A private link carries something to another device. One page shows it, with its QR code. The link's own page
//! explains what it carries, and only that page's button takes it, since anybody may fetch an address.

use actix_web::HttpResponse;
use askama::Template;
use serde::Deserialize;

use super::{Picture, SharedLink};
use crate::web::{
    assets,
    http::{Context, FormRules, Visitor, respond},
    i18n::{Text, Words, msg},
    urls::Urls,
};

pub struct PrivateLink {
    /// The link's page hook.
    pub id: &'static str,
    /// Without the scheme and the host.
    pub url: String,
    pub heading: Text,
    pub how_to_use: Text,
    /// What anybody else who had the link could do.
    pub warning: Text,
    pub back: String,
    pub back_label: Text,
}

pub struct PrivateOffer {
    /// The button's page hook.
    pub id: &'static str,
    /// The link itself, to which the button posts.
    pub url: String,
    pub heading: Text,
    pub picture: Option<Picture>,
    /// What a press will do.
    pub explanation: Text,
    pub label: Text,
}

/// What that button sends. The link says the rest.
#[derive(Deserialize)]
pub struct TakeForm {}

impl FormRules for TakeForm {}

#[derive(Template)]
#[template(path = "ui/private_link.html", whitespace = "minimize")]
struct LinkPage<'a> {
    words: Words,
    urls: &'a Urls,
    shared: SharedLink,
    link: PrivateLink,
}

#[derive(Template)]
#[template(path = "ui/private_offer.html", whitespace = "minimize")]
struct OfferPage<'a> {
    words: Words,
    urls: &'a Urls,
    offer: PrivateOffer,
}

impl PrivateLink {
    pub fn respond(self, context: &Context) -> HttpResponse {
        let (words, urls) = (context.words, context.urls());
        let shared = SharedLink::new(context.origin() + &self.url);
        respond::page(context, None, &LinkPage { words, urls, shared, link: self })
    }
}

impl PrivateOffer {
    pub fn respond(self, context: &Context, visitor: &Visitor) -> HttpResponse {
        // A newcomer needs a cookie before they press.
        visitor.id();
        respond::page(
            context,
            None,
            &OfferPage { words: context.words, urls: context.urls(), offer: self },
        )
    }
}
