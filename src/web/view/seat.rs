use askama::Template;

use super::{invitation::SharedLink, online};
use crate::{
    play::Venue,
    web::{
        assets,
        urls::Urls,
        words::{Words, msg},
    },
};

/// A player's private link, to be opened on another device.
#[derive(Template)]
#[template(path = "online/seat.html", whitespace = "minimize")]
pub struct SeatPage<'a> {
    words: Words,
    urls: &'a Urls,
    shared: SharedLink,
    back: String,
}

impl<'a> SeatPage<'a> {
    /// None for a visitor who has no seat.
    pub fn new(words: Words, urls: &'a Urls, venue: &Venue, origin: &str) -> Option<Self> {
        let shared = SharedLink::new(online::seat_link(urls, venue, origin)?);
        Some(Self { words, urls, shared, back: urls.game(venue.id()) })
    }
}
