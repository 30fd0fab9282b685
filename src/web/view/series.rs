use askama::Template;

use super::{listed::Listed, picture::Picture};
use crate::{
    play::{Id, Match},
    rules::Mark,
    web::{
        assets,
        urls::Urls,
        words::{Narrator, Words, msg, paragraph},
    },
};

/// The finished games of an online match, each with its result and its review.
#[derive(Template)]
#[template(path = "online/series.html", whitespace = "minimize")]
pub struct SeriesPage<'a> {
    words: Words,
    urls: &'a Urls,
    games: Vec<Listed>,
    older: Option<String>,
    back: String,
}

impl<'a> SeriesPage<'a> {
    /// `older` is how many games came before these.
    pub fn new(
        words: Words,
        urls: &'a Urls,
        id: Id,
        own: Option<Mark>,
        games: &[Match],
        older: u64,
    ) -> Self {
        let list = |game: &Match| -> Listed {
            let narrator = Narrator::for_side(words, game, own);
            let number = words.say(msg::GameNumber { number: game.score().games() as usize });
            Listed {
                address: urls.review_of(game, Some(id)),
                picture: Picture::of(game.game().position()),
                headline: paragraph([number, narrator.headline()]),
                details: paragraph([narrator.early_end(), narrator.score()]),
                is_urgent: false,
            }
        };
        let older = (older > 0).then(|| urls.series(id, Some(older)));
        Self {
            words,
            urls,
            games: games.iter().map(list).collect(),
            older,
            back: urls.game(Some(id)),
        }
    }
}
