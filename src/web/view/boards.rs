use askama::Template;

use super::{picture::Picture, settings::SettingsForm};
use crate::{
    play::{Keyword, LocalPlay, Preset, Settings},
    rules::{Level, Mark, read_moves},
    web::{
        assets,
        urls::Urls,
        words::{Text, Words},
    },
};

/// The choice of games.
#[derive(Template)]
#[template(path = "boards/page.html", whitespace = "minimize")]
pub struct BoardsPage<'a> {
    words: Words,
    urls: &'a Urls,
    cards: Vec<Card>,
    form: SettingsForm<'a>,
}

struct Card {
    address: String,
    picture: Picture,
    name: Text,
    goal: Text,
    beaten: Vec<Level>,
}

impl<'a> BoardsPage<'a> {
    /// Each game is offered with the rest of `settings`.
    pub fn new(words: Words, urls: &'a Urls, play: &LocalPlay, settings: Settings) -> Self {
        let card = |&preset: &Preset| -> Card {
            let (rules, levels) = (preset.rules(), Level::ALL.iter().copied());
            Card {
                address: urls.new_game(Settings { rules, ..settings }),
                picture: picture_of(preset),
                name: words.name_of(rules),
                goal: words.goal_of(rules),
                beaten: levels.filter(|&level| play.has_beaten(preset, level)).collect(),
            }
        };
        let form = SettingsForm::new(words, urls, settings.into());
        Self { words, urls, cards: Preset::ALL.iter().map(card).collect(), form }
    }
}

/// A game that shows how the preset ends.
fn picture_of(preset: Preset) -> Picture {
    let moves = match preset {
        Preset::Three => "b2 b1 c1 c3 a3",
        Preset::Four => "b2 c2 c3 b3 a1 d1 d4",
        Preset::Five => "c3 c2 b3 b4 d3 a3 e3",
        Preset::Gomoku => "h8 h7 g9 i9 i7 j6 g7 g8 f6 i8 f9 h9 e9 d9 f8 f7 e7 h10 f10 k8 e11",
        Preset::Ultimate => {
            "d6 c7 i3 i7 i1 h3 f9 h8 f6 g9 b9 f8 h5 e5 e6 e9 d8 c6 i2 g6 c9 h6 \
             e8 i6 a9"
        }
        Preset::Misere => "b2 a1 c3 b1 a2 c1",
    };
    Picture::of(read_moves(preset.rules(), Mark::X, moves).0.position()).cropped_to(9)
}
