//! What can be pressed round the board of a game on this screen.

use super::offers::{self, Offer};
use crate::{
    play::{
        Keyword, NewBoard, Opponent, Settings,
        local::{LocalAction, LocalEvent, LocalPlay, Star},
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
    /// It stays for the moment after its last use too, or one press too many would land on something else.
    pub is_redo_shown: bool,
    pub hint: Button,
    pub reset_score: Button,
    /// What is suggested next, under the headline.
    pub offers: Vec<Offer>,
    /// Under More, once it is no longer the offer.
    pub resume: Option<Button>,
    pub invite: InviteForm,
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
                // The name would be that of the game on the board.
                same if same == settings.opponent && saved.settings.rules == settings.rules => {
                    words.resume_last_board()
                }
                Opponent::Computer => words.say(msg::Resume { game: text }),
                Opponent::Human => words.say(msg::ResumeForTwo { game: text }),
            };
            button(play, "resume", LocalAction::Resume, label)
        });
        let mut offers = offers::after_game(words, urls, play);
        let came_from = urls.came_from().filter(|_| current.is_practice());
        if offers.is_empty() && came_from.is_none() {
            offers.extend(resume.take_if(|_| play.may_want_saved()).map(Offer::Button));
        }
        if offers.is_empty() && current.is_practice() {
            let (url, label) =
                (came_from.unwrap_or_else(|| urls.new_game(own)), words.stop_practising());
            offers.push(Offer::Link(Link { id: "stop-practising", url, icon: "back", label }));
        }
        offers.extend(offers::other_opener(words, urls, play));
        let redo = button(play, "redo", LocalAction::Redo, words.redo());
        let was_redone = play.event == LocalEvent::Redid && current.outcome().is_none();
        Self {
            toggle: Link {
                id: "toggle-ai",
                url: urls.new_game(Settings {
                    opponent,
                    opening: own.opening,
                    ..play.settings_for(own.rules, own)
                }),
                icon,
                label,
            },
            toggle_note,
            restart: Link {
                id: "restart",
                url: play.practice_board().map_or_else(
                    || urls.new_game(play.settings_for_restart()),
                    |_| urls.practice_again(),
                ),
                icon: "restart",
                label: current.outcome().map_or_else(|| words.restart(), |_| words.play_again()),
            },
            levels: levels.map(level).collect(),
            undo: button(play, "undo", LocalAction::Undo, words.undo()),
            is_redo_shown: redo.is_enabled || was_redone,
            redo,
            hint: button(play, "hint", LocalAction::Hint, words.hint()),
            reset_score: Button {
                // A reset at 0–0 would do no harm, but is not worth a place under More.
                is_enabled: current.score().games() > 0,
                ..button(play, "reset-score", LocalAction::ResetScore, words.reset_score_confirm())
            },
            offers,
            resume,
            invite: InviteForm::new(&NewBoard::empty(own, current.game().starter())),
        }
    }

    pub fn has_offers(&self) -> bool {
        self.is_redo_shown || !self.offers.is_empty()
    }
}

pub(super) fn button(
    play: &LocalPlay,
    id: &'static str,
    action: LocalAction,
    label: Text,
) -> Button {
    Button::new(id, action, label, play.check(action).is_ok())
}

/// Three levels have names. Five have numbers, and names at the ends.
fn level_button(words: Words, play: &LocalPlay, level: Difficulty) -> Button {
    let settings = play.current.settings();
    let (name, number) = (LevelName::of(level, settings.rules), level as usize + 1);
    let level_name = words.say(msg::Level { level: name });
    let label = match name {
        LevelName::Number(_) => number.to_string().into(),
        LevelName::Word(_) if Difficulty::ladder(settings.rules) == Difficulty::ALL => {
            words.say(msg::NumberedLevel { number, level_name })
        }
        LevelName::Word(_) => level_name,
    };
    let is_earned = play.star_at_stake().map(|star| play.stars().has(Star { level, ..star }));
    Button {
        icon: "",
        is_current: Some(level == settings.level),
        star: is_earned.map(|is_earned| is_earned.then(|| words.has_star())),
        ..button(play, level_id(level), LocalAction::ChooseLevel(level), label)
    }
}

fn level_id(level: Difficulty) -> &'static str {
    match level {
        Difficulty::Tricky => "tricky",
        Difficulty::Tough => "tough",
        Difficulty::Easy | Difficulty::Medium | Difficulty::Hard => level.word(),
    }
}
