use askama::{Template, filters::HtmlSafe};

use crate::{
    play::{Preset, Settings},
    web::{
        i18n::{LevelName, Text, Words, msg},
        urls::Urls,
    },
};

/// Gomoku's two rules side by side, each a link to a new board.
#[derive(Template)]
#[template(path = "ui/gomoku_rules.html", whitespace = "minimize")]
pub struct GomokuRules<'a> {
    words: Words,
    urls: &'a Urls,
    rules: [Rule; 2],
}

struct Rule {
    url: String,
    name: Text,
    goal: Text,
    is_current: bool,
    beaten: Vec<LevelName>,
}

impl HtmlSafe for GomokuRules<'_> {}

impl<'a> GomokuRules<'a> {
    const PRESETS: [Preset; 2] = [Preset::Gomoku, Preset::ExactFive];

    /// Each rule is offered with the rest of `settings`, and with the levels that `beaten` gives for it.
    pub fn new(
        words: Words,
        urls: &'a Urls,
        settings: Settings,
        beaten: impl Fn(Preset) -> Vec<LevelName>,
    ) -> Self {
        let rule = |preset: Preset| -> Rule {
            let rules = preset.rules();
            Rule {
                url: urls.new_game(Settings { rules, ..settings }),
                name: if preset == Preset::Gomoku {
                    words.name_free_style()
                } else {
                    words.name_of(rules)
                },
                goal: words.goal_of(rules),
                is_current: rules == settings.rules,
                beaten: beaten(preset),
            }
        };
        Self { words, urls, rules: Self::PRESETS.map(rule) }
    }

    /// For a game's own page, if the game is gomoku.
    pub fn of_game(words: Words, urls: &'a Urls, settings: Settings) -> Option<Self> {
        let is_gomoku = Self::PRESETS.iter().any(|preset| preset.rules() == settings.rules);
        is_gomoku.then(|| Self::new(words, urls, settings, |_| Vec::new()))
    }
}
