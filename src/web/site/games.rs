//! The Games page: the choice of games.

use actix_web::HttpResponse;
use askama::Template;

use crate::{
    play::{
        Action, FormField, Keyword, Opponent, Preset, Settings, SettingsQuery,
        local::{LocalAction, LocalPlay, SavedGame},
    },
    rules::Difficulty,
    web::{
        assets,
        http::{Context, Problem, Query, Visitor, respond},
        i18n::{LevelName, Text, Words, msg},
        ui::{Picture, SettingsForm},
        urls::Urls,
    },
};

pub async fn show(
    context: Context,
    visitor: Visitor,
    Query(asked): Query<SettingsQuery>,
) -> Result<HttpResponse, Problem> {
    let play = visitor.play().unwrap_or_default();
    let is_blank = asked == SettingsQuery::default();
    let settings = if is_blank { play.own_settings() } else { asked.parse()? };
    Ok(respond::page(
        &context,
        None,
        &GamesPage::new(context.words, context.urls(), &play, settings, context.back_url()),
    ))
}

#[derive(Template)]
#[template(path = "site/games.html", whitespace = "minimize")]
struct GamesPage<'a> {
    words: Words,
    urls: &'a Urls,
    back: String,
    /// Of the visitor's game, for the form that brings back a saved one.
    version: u64,
    saved: Vec<SavedCard>,
    cards: Vec<Card>,
    form: SettingsForm<'a>,
    /// Whether the visitor's board is none of the cards.
    is_custom: bool,
}

struct Card {
    url: String,
    picture: Picture,
    name: Text,
    goal: Text,
    beaten: Vec<LevelName>,
}

struct SavedCard {
    field: FormField,
    picture: Picture,
    name: Text,
    opponent: Text,
}

impl SavedCard {
    fn new(words: Words, index: usize, SavedGame { settings, game, .. }: &SavedGame) -> Self {
        let level = LevelName::of(settings.level, settings.rules);
        Self {
            field: LocalAction::ResumeSaved(index).to_field(),
            picture: Picture::of(game.position()).cropped_to_marks(),
            name: words.name_of(settings.rules),
            opponent: match settings.opponent {
                Opponent::Computer => words.say(msg::AgainstLevel { level }),
                Opponent::Human => words.two_players(),
            },
        }
    }
}

impl<'a> GamesPage<'a> {
    /// Each game is offered with the rest of `settings`.
    fn new(
        words: Words,
        urls: &'a Urls,
        play: &LocalPlay,
        settings: Settings,
        back: String,
    ) -> Self {
        let card = |&preset: &Preset| -> Card {
            let (rules, levels) = (preset.rules(), Difficulty::ALL.iter().copied());
            Card {
                url: urls.new_game(Settings { rules, ..settings }),
                picture: Picture::of_preset(preset),
                name: words.name_of(rules),
                goal: words.goal_of(rules),
                beaten: levels
                    .filter(|&level| play.has_beaten(preset, level))
                    .map(|level| LevelName::of(level, rules))
                    .collect(),
            }
        };
        let form = SettingsForm::new(words, urls, settings.into());
        let is_custom = Preset::of(settings.rules).is_none();
        let saved = play.saved.all().iter().enumerate();
        let saved = saved.map(|(index, saved)| SavedCard::new(words, index, saved)).collect();
        Self {
            words,
            urls,
            back,
            version: play.current.version(),
            saved,
            cards: Preset::ALL.iter().map(card).collect(),
            form,
            is_custom,
        }
    }
}
