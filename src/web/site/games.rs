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
        ui::{GomokuRules, Picture, SettingsForm},
        urls::Urls,
    },
};

/// Gomoku's card is twice as wide, so it is placed where it leaves no gap in two columns or four.
const CARDS: [Preset; 7] = [
    Preset::Three,
    Preset::Vanishing,
    Preset::Gomoku,
    Preset::Ultimate,
    Preset::Four,
    Preset::Five,
    Preset::Misere,
];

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
        &GamesPage::new(context.words, context.urls(), &play, settings),
    ))
}

#[derive(Template)]
#[template(path = "site/games.html", whitespace = "minimize")]
struct GamesPage<'a> {
    words: Words,
    urls: &'a Urls,
    /// Of the visitor's game, for the form that brings back a saved one.
    version: u64,
    saved: Vec<SavedCard>,
    cards: Vec<Card<'a>>,
    form: SettingsForm<'a>,
    /// Whether the visitor's board is none of the cards.
    is_custom: bool,
}

struct Card<'a> {
    url: String,
    picture: Picture,
    name: Text,
    goal: Text,
    beaten: Vec<LevelName>,
    /// Gomoku has a link for each of its rules, in place of one of its own.
    rules: Option<GomokuRules<'a>>,
}

struct SavedCard {
    field: FormField,
    picture: Picture,
    name: Text,
    opponent: Text,
}

impl SavedCard {
    fn new(words: Words, saved: &SavedGame) -> Self {
        let SavedGame { settings, game, .. } = saved;
        let level = LevelName::of(settings.level, settings.rules);
        Self {
            field: LocalAction::ResumeSaved(saved.key()).to_field(),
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
    fn new(words: Words, urls: &'a Urls, play: &LocalPlay, settings: Settings) -> Self {
        let beaten = |preset: Preset| -> Vec<LevelName> {
            let levels = Difficulty::ALL.iter().filter(|&&level| play.has_beaten(preset, level));
            levels.map(|&level| LevelName::of(level, preset.rules())).collect()
        };
        let card = |&preset: &Preset| -> Card<'a> {
            let rules = preset.rules();
            Card {
                url: urls.new_game(Settings { rules, ..settings }),
                picture: Picture::of_preset(preset),
                name: words.name_of(rules),
                goal: words.goal_of(rules),
                beaten: beaten(preset),
                rules: (preset == Preset::Gomoku)
                    .then(|| GomokuRules::new(words, urls, settings, beaten)),
            }
        };
        let form = SettingsForm::new(words, urls, settings.into());
        let is_custom = Preset::of(settings.rules).is_none();
        let saved = play.saved.all().iter().map(|saved| SavedCard::new(words, saved)).collect();
        Self {
            words,
            urls,
            version: play.current.version(),
            saved,
            cards: CARDS.iter().map(card).collect(),
            form,
            is_custom,
        }
    }
}
