use askama::Template;

use super::{invitation::InviteForm, picture::Picture, swappable::swappable};
use crate::{
    play::{Keyword, Place, Preset, Settings, Setup},
    rules::Mark,
    web::{
        assets,
        urls::Urls,
        words::{News, Status, Words, msg},
    },
};

/// Where a visitor waits for a stranger.
#[derive(Template)]
#[template(path = "room/queue.html", whitespace = "minimize", blocks = ["title", "game"])]
pub struct QueuePage<'a> {
    words: Words,
    urls: &'a Urls,
    game: Preset,
    place: Place,
    status: Status,
    pub is_whole_page: bool,
}

swappable!(QueuePage<'_>);

impl<'a> QueuePage<'a> {
    pub fn new(words: Words, urls: &'a Urls, game: Preset, place: Place) -> Self {
        Self {
            words,
            urls,
            game,
            place,
            status: words.queue_status(game, place),
            is_whole_page: false,
        }
    }

    fn settings(&self) -> Settings {
        Settings { rules: self.game.rules(), ..Settings::default() }
    }

    fn invite(&self) -> InviteForm {
        let mut form = InviteForm::new(&Setup::empty(self.settings(), Mark::X));
        form.fields.push(("instead", "1".to_owned()));
        form
    }

    fn stamp(&self) -> &'static str {
        match self.place {
            Place::Outside => "outside",
            Place::Waiting => "waiting",
            Place::Paired(_) => "paired",
        }
    }
}
