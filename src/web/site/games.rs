//! The Games page: the choice of games.

use actix_web::HttpResponse;
use askama::Template;
use serde::Deserialize;

use crate::{
    play::{Keyword, Preset, Settings, SettingsQuery, local::LocalPlay},
    rules::Rules,
    web::{
        assets,
        http::{Context, Problem, Query, Visitor, respond},
        i18n::{Words, msg},
        local::cards::GameCard,
        ui::SettingsForm,
        urls::Urls,
    },
};

/// Present once another device's stars and puzzles have been taken.
#[derive(Deserialize)]
pub struct MergedQuery {
    #[serde(rename = "merged")]
    _merged: String,
}

pub async fn show(
    context: Context,
    visitor: Visitor,
    Query(asked): Query<SettingsQuery>,
    merged: Option<Query<MergedQuery>>,
) -> Result<HttpResponse, Problem> {
    let play = visitor.play().unwrap_or_default();
    let is_blank = asked == SettingsQuery::default();
    let settings = if is_blank { play.own_settings() } else { asked.parse()? };
    let page = GamesPage::new(context.words, context.urls(), &play, settings);
    Ok(respond::page(&context, None, &GamesPage { has_merged: merged.is_some(), ..page }))
}

#[derive(Template)]
#[template(path = "site/games.html", whitespace = "minimize")]
struct GamesPage<'a> {
    words: Words,
    urls: &'a Urls,
    /// Of the visitor's game, for the form that brings back a saved one.
    version: u64,
    stars: usize,
    /// The leading games, and any other with an unfinished board.
    cards: Vec<GameCard<'a>>,
    folded: Vec<GameCard<'a>>,
    form: SettingsForm<'a>,
    /// Whether the visitor's board is no preset.
    is_custom: bool,
    has_merged: bool,
}

impl<'a> GamesPage<'a> {
    /// Each game is offered with the rest of `settings`.
    fn new(words: Words, urls: &'a Urls, play: &LocalPlay, settings: Settings) -> Self {
        let presets = GameCard::LEADING.iter().chain(Preset::ALL).map(|game| game.rules());
        let current = play.unfinished();
        let unfinished = current.iter().chain(play.saved.all()).map(|board| board.settings.rules);
        let mut games: Vec<Rules> = Vec::new();
        for rules in presets.chain(unfinished) {
            if !games.contains(&rules) {
                games.push(rules);
            }
        }
        let mut cards = Vec::from_iter(
            games.iter().map(|&rules| GameCard::new(words, urls, play, rules, settings)),
        );
        let folded =
            cards.extract_if(GameCard::LEADING.len().., |card| !card.has_boards()).collect();
        Self {
            words,
            urls,
            version: play.current.version(),
            stars: play.stars().count(),
            cards,
            folded,
            form: SettingsForm::new(words, urls, settings.into()),
            is_custom: Preset::of(settings.rules).is_none(),
            has_merged: false,
        }
    }
}
