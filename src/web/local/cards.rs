//! A game's card: its picture, its stars, and the way to its unfinished boards or to a new one.

use askama::{Template, filters::HtmlSafe};

use crate::{
    play::{
        Action, First, FormField, Keyword, Opponent, Preset, Settings,
        local::{LocalAction, LocalPlay, SavedGame, Star},
    },
    rules::{Mark, Opening, Rules},
    web::{
        i18n::{LevelName, Text, Words, msg, paragraph},
        ui::Picture,
        urls::Urls,
    },
};

/// It goes inside a form that posts to the front page.
#[derive(Template)]
#[template(path = "local/card.html", whitespace = "minimize")]
pub struct GameCard<'a> {
    words: Words,
    urls: &'a Urls,
    rules: Rules,
    new_game: String,
    /// Other ways to begin five in a row: with a colour, or by Swap2.
    starts: Vec<Start>,
    picture: Picture,
    /// For each level, the name of its star once that is earned.
    stars: Vec<Option<Text>>,
    /// The last that was played comes first.
    boards: Vec<Unfinished>,
    /// Only its picture and its name are shown.
    is_brief: bool,
}

struct Start {
    url: String,
    stone: Option<Mark>,
    label: Text,
}

struct Unfinished {
    id: String,
    field: FormField,
    opponent: Text,
    length: Text,
    last_move: Text,
}

impl HtmlSafe for GameCard<'_> {}

impl<'a> GameCard<'a> {
    /// The games that are shown before any is unfolded.
    pub const LEADING: [Preset; 4] =
        [Preset::Three, Preset::Vanishing, Preset::Ultimate, Preset::Gomoku];

    /// A new board has the rest of the settings that are `shown`.
    pub fn new(
        words: Words,
        urls: &'a Urls,
        play: &LocalPlay,
        rules: Rules,
        shown: Settings,
    ) -> Self {
        let current = play.unfinished();
        let saved = (1..)
            .zip(play.saved.all())
            .map(|(number, saved): (usize, _)| (number.to_string(), saved));
        let all = current.iter().map(|current| ("current".to_owned(), current)).chain(saved);
        let boards = Vec::from_iter(all.filter(|(_, board)| board.settings.rules == rules));
        let stars = Preset::of(rules).into_iter().flat_map(Star::all_of);
        let settings = play.settings_for(rules, shown);
        Self {
            words,
            urls,
            rules,
            new_game: urls.new_game(settings),
            starts: Start::all(words, urls, settings),
            picture: match boards.first() {
                Some((_, board)) => Picture::of(board.game.position()).cropped_to_marks(),
                None => Picture::of_rules(rules),
            },
            stars: stars
                .map(|star| play.stars().has(star).then(|| words.star_name(star)))
                .collect(),
            boards: boards
                .iter()
                .map(|(name, board)| Unfinished::new(words, name, board))
                .collect(),
            is_brief: false,
        }
    }

    pub fn brief(self) -> Self {
        Self { is_brief: true, ..self }
    }

    pub fn has_boards(&self) -> bool {
        !self.boards.is_empty()
    }
}

impl Start {
    fn all(words: Words, urls: &Urls, plain: Settings) -> Vec<Self> {
        if !Opening::Swap2.suits(plain.rules) {
            return Vec::new();
        }
        let with_colour = |side: Mark| Self {
            url: urls.new_game(Settings {
                opponent: Opponent::Computer,
                first: First::X,
                side,
                ..plain
            }),
            stone: Some(side),
            label: if side == Mark::X { words.play_black() } else { words.play_white() },
        };
        // Clubs open renju in ways of its own.
        let swap2 = (plain.rules != Rules::RENJU).then(|| Self {
            url: urls.new_game(Settings { opening: Opening::Swap2, side: Mark::X, ..plain }),
            stone: None,
            label: words.opening(Opening::Swap2),
        });
        [with_colour(Mark::X), with_colour(Mark::O)].into_iter().chain(swap2).collect()
    }
}

impl Unfinished {
    fn new(words: Words, name: &str, saved: &SavedGame) -> Self {
        let SavedGame { settings, game, .. } = saved;
        let (level, position) = (LevelName::of(settings.level, settings.rules), game.position());
        let who = words.player_of(settings.rules, position.turn().other());
        Self {
            id: format!("resume-{name}"),
            field: LocalAction::ResumeSaved(saved.key()).to_field(),
            opponent: match settings.opponent {
                Opponent::Computer => words.say(msg::AgainstLevel { level }),
                Opponent::Human => words.two_players(),
            },
            length: words.say(msg::MovesPlayed { count: game.cursor() }),
            last_move: paragraph(
                position.last_move().map(|square| words.say(msg::Played { who, square })),
            ),
        }
    }
}
