use askama::Template;

use super::ticket::Wait;
use crate::{
    play::{Keyword, NewBoard, Preset, Settings, queue::QueueStatus},
    rules::Mark,
    web::{
        assets,
        http::respond::has_fragment,
        i18n::{Words, msg},
        ui::{InviteForm, NewsKind, Picture, Status},
        urls::Urls,
    },
};

/// Where a visitor waits for a stranger.
#[derive(Template)]
#[template(path = "queue/page.html", whitespace = "minimize", blocks = ["title"])]
pub struct QueuePage<'a> {
    words: Words,
    urls: &'a Urls,
    game: Preset,
    wait: Wait,
    status: Status,
}

has_fragment!(QueuePage, "queue/game.html");

impl<'a> QueuePage<'a> {
    pub fn new(words: Words, urls: &'a Urls, game: Preset, wait: Wait) -> Self {
        Self { words, urls, game, wait, status: words.queue_status(game, wait) }
    }

    fn settings(&self) -> Settings {
        Settings { rules: self.game.rules(), ..Settings::default() }
    }

    fn invite(&self) -> InviteForm {
        let mut form = InviteForm::new(&NewBoard::empty(self.settings(), Mark::X));
        form.fields.push(("instead", "1".to_owned()));
        form
    }
}
