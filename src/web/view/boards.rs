use askama::Template;

use super::{picture::Picture, settings::SettingsForm};
use crate::{
    play::{Keyword, LocalPlay, Preset, Settings},
    rules::Difficulty,
    web::{
        assets,
        urls::Urls,
        words::{Text, Words, msg},
    },
};

/// The choice of games.
#[derive(Template)]
#[template(path = "boards/page.html", whitespace = "minimize")]
pub struct BoardsPage<'a> {
    words: Words,
    urls: &'a Urls,
    back: String,
    cards: Vec<Card>,
    form: SettingsForm<'a>,
}

struct Card {
    address: String,
    picture: Picture,
    name: Text,
    goal: Text,
    beaten: Vec<Difficulty>,
}

impl<'a> BoardsPage<'a> {
    /// Each game is offered with the rest of `settings`.
    pub fn new(
        words: Words,
        urls: &'a Urls,
        play: &LocalPlay,
        settings: Settings,
        back: String,
    ) -> Self {
        let card = |&preset: &Preset| -> Card {
            let (rules, levels) = (preset.rules(), Difficulty::ALL.iter().copied());
            Card {
                address: urls.new_game(Settings { rules, ..settings }),
                picture: Picture::of_preset(preset),
                name: words.name_of(rules),
                goal: words.goal_of(rules),
                beaten: levels.filter(|&level| play.has_beaten(preset, level)).collect(),
            }
        };
        let form = SettingsForm::new(words, urls, settings.into());
        Self { words, urls, back, cards: Preset::ALL.iter().map(card).collect(), form }
    }
}
