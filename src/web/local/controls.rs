//! What can be pressed round the board of a game on this screen.

use crate::{
    play::{
        Keyword, NewBoard, Opponent, OwnResult, Settings,
        local::{LocalAction, LocalPlay},
    },
    rules::Difficulty,
    web::{
        i18n::{LevelName, Text, Words, msg},
        ui::{Button, InviteForm, Link},
        urls::Urls,
    },
};

pub struct LocalControls {
    pub toggle: Link,
    /// Says after the toggle's label who the other player would be.
    pub toggle_note: Text,
    pub restart: Link,
    /// None when two people play.
    pub levels: Vec<Button>,
    pub undo: Button,
    pub redo: Button,
    pub hint: Button,
    pub reset_score: Button,
    /// What is suggested next, under the headline.
    pub offers: Vec<Offer>,
    /// Under More, once it is no longer the offer.
    pub resume: Option<Button>,
    pub invite: InviteForm,
}

pub enum Offer {
    Button(Button),
    Link(Link),
}

impl LocalControls {
    pub fn new(words: Words, urls: &Urls, play: &LocalPlay) -> Self {
        let (current, settings, own) =
            (&play.current, play.current.settings(), play.own_settings());
        let (opponent, icon, label, toggle_note) = match settings.opponent {
            Opponent::Computer => {
                (Opponent::Human, "people", words.two_players(), words.on_this_screen())
            }
            Opponent::Human => {
                (Opponent::Computer, "computer", words.one_player(), words.against_computer())
            }
        };
        let levels =
            Difficulty::ladder(settings.rules).iter().filter(|_| settings.computer().is_some());
        let level = |&level: &Difficulty| level_button(words, play, level);
        let mut resume = play.game_to_resume().map(|saved| {
            let text = words.name_of(saved.settings.rules);
            let label = match saved.settings.opponent {
                Opponent::Computer => words.say(msg::Resume { game: text }),
                Opponent::Human => words.say(msg::ResumeForTwo { game: text }),
            };
            button(play, "resume", LocalAction::Resume, label)
        });
        let mut offers = next_steps(words, urls, play);
        let came_from = urls.came_from().filter(|_| current.is_practice());
        if offers.is_empty() && came_from.is_none() {
            offers.extend(resume.take_if(|_| play.may_want_saved()).map(Offer::Button));
        }
        if offers.is_empty() && current.is_practice() {
            let (url, label) =
                (came_from.unwrap_or_else(|| urls.new_game(own)), words.stop_practising());
            offers.push(Offer::Link(Link { id: "stop-practising", url, icon: "back", label }));
        }
        Self {
            toggle: Link {
                id: "toggle-ai",
                url: urls.new_game(Settings { opponent, ..own }),
                icon,
                label,
            },
            toggle_note,
            restart: Link {
                id: "restart",
                url: play
                    .practice_board()
                    .map_or_else(|| urls.new_game(own), |_| urls.practice_again()),
                icon: "restart",
                label: current.outcome().map_or_else(|| words.restart(), |_| words.play_again()),
            },
            levels: levels.map(level).collect(),
            undo: button(play, "undo", LocalAction::Undo, words.undo()),
            redo: button(play, "redo", LocalAction::Redo, words.redo()),
            hint: button(play, "hint", LocalAction::Hint, words.hint()),
            reset_score: button(
                play,
                "reset-score",
                LocalAction::ResetScore,
                words.reset_score_confirm(),
            ),
            offers,
            resume,
            invite: InviteForm::new(&NewBoard::empty(own, current.game().starter())),
        }
    }
}

fn button(play: &LocalPlay, id: &'static str, action: LocalAction, label: Text) -> Button {
    Button::new(id, action, label, play.check(action).is_ok())
}

/// Three levels have names and icons. Five have numbers, and names at the ends.
fn level_button(words: Words, play: &LocalPlay, level: Difficulty) -> Button {
    let settings = play.current.settings();
    let name = LevelName::of(level, settings.rules);
    let number = Difficulty::ALL.iter().filter(|&&other| other <= level).count();
    let (icon, label) = match name {
        LevelName::Number(_) => ("", number.to_string().into()),
        LevelName::Word(_) if Difficulty::ladder(settings.rules) == Difficulty::ALL => (
            "",
            words.say(msg::NumberedLevel {
                number,
                level_name: words.say(msg::Level { level: name }),
            }),
        ),
        LevelName::Word(_) => (level.word(), words.say(msg::Level { level: name })),
    };
    let choice = button(play, level_id(level), LocalAction::ChooseLevel(level), label);
    Button { icon, is_current: Some(level == settings.level), ..choice }
}

/// What suits the way that the game ended.
fn next_steps(words: Words, urls: &Urls, play: &LocalPlay) -> Vec<Offer> {
    let (current, settings) = (&play.current, play.current.settings());
    let Some(ending) = OwnResult::of(current, play.own_side()) else { return Vec::new() };
    let try_level = |&level: &Difficulty| -> Offer {
        let name = LevelName::of(level, settings.rules);
        let label = words.say(msg::TryLevel { level: name });
        let icon = if level < settings.level { "easy" } else { "hard" };
        Offer::Button(
            button(play, "next-step", LocalAction::ChooseLevel(level), label).with_icon(icon),
        )
    };
    let link = |id: &'static str, url: String, icon: &'static str, label: Text| -> Offer {
        Offer::Link(Link { id, url, icon, label })
    };
    let ladder = Difficulty::ladder(settings.rules);
    let easier = match settings.level {
        // Whoever loses to Hard may be a newcomer, who met it by default.
        Difficulty::Hard => Some(&Difficulty::Easy),
        level => ladder.iter().rfind(|&&other| other < level),
    };
    let harder = ladder.iter().find(|&&other| other > settings.level);
    match (settings.computer().and(Some(ending)), harder) {
        (Some(OwnResult::Loss), _) => {
            let url = urls.turning_point_of(current);
            let review = link("where-lost", url, "review", words.see_where_you_lost());
            [review].into_iter().chain(easier.map(try_level)).collect()
        }
        (Some(OwnResult::Win), Some(level)) => vec![try_level(level)],
        (Some(OwnResult::Win | OwnResult::Perfect), _) => {
            vec![link(
                "next-step",
                urls.boards(Some(play.own_settings())),
                "games",
                words.try_another_game(),
            )]
        }
        _ => vec![link("next-step", urls.review_of(current), "review", words.review_this_game())],
    }
}

fn level_id(level: Difficulty) -> &'static str {
    match level {
        Difficulty::Tricky => "tricky",
        Difficulty::Tough => "tough",
        Difficulty::Easy | Difficulty::Medium | Difficulty::Hard => level.word(),
    }
}
