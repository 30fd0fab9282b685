//! What can be pressed round the board of a game on this screen.

use crate::{
    play::{
        Ending, Keyword, NewBoard, Opponent, Settings,
        local::{LocalAction, LocalPlay},
    },
    rules::Difficulty,
    web::{
        i18n::{Text, Words, msg},
        ui::{Button, InviteForm, Link},
        urls::Urls,
    },
};

pub struct LocalControls {
    pub toggle: Link,
    /// Says under the toggle's label who the other player would be.
    pub toggle_note: Text,
    pub restart: Link,
    /// None when two people play.
    pub levels: Vec<Button>,
    pub undo: Button,
    pub redo: Button,
    pub hint: Button,
    pub reset_score: Button,
    /// The one thing that is suggested, in a place that is kept free for it.
    pub offer: Option<Offer>,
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
        let (current, settings) = (&play.current, play.current.settings());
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
        let level = |&level: &Difficulty| {
            let choice = button(
                play,
                level_id(level),
                LocalAction::ChooseLevel(level),
                words.say(msg::Level { level }),
            );
            Button { is_current: Some(level == settings.level), ..choice }
        };
        let mut resume = play.saved().map(|saved| {
            let label = words.say(msg::Resume { text: words.name_of(saved.settings.rules) });
            button(play, "resume", LocalAction::Resume, label)
        });
        let offer = next_step(words, urls, play)
            .or_else(|| resume.take_if(|_| play.may_want_saved()).map(Offer::Button));
        Self {
            toggle: Link {
                id: "toggle-ai",
                url: urls.new_game(Settings { opponent, ..settings }),
                icon,
                label,
            },
            toggle_note,
            restart: Link {
                id: "restart",
                url: urls.new_game(settings),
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
            offer,
            resume,
            invite: InviteForm::new(&NewBoard::empty(settings, current.game().starter())),
        }
    }
}

fn button(play: &LocalPlay, id: &'static str, action: LocalAction, label: Text) -> Button {
    Button::new(id, action, label, play.check(action).is_ok())
}

/// What suits the way that the game ended.
fn next_step(words: Words, urls: &Urls, play: &LocalPlay) -> Option<Offer> {
    let (current, settings) = (&play.current, play.current.settings());
    let ending = Ending::of(current, play.own_side())?;
    let try_level = |level: Difficulty| -> Offer {
        let step = button(
            play,
            "next-step",
            LocalAction::ChooseLevel(level),
            words.say(msg::TryLevel { level }),
        );
        Offer::Button(step.with_icon(level_id(level)))
    };
    let link = |url: String, icon: &'static str, label: Text| -> Offer {
        Offer::Link(Link { id: "next-step", url, icon, label })
    };
    let ladder = Difficulty::ladder(settings.rules);
    let easier = match settings.level {
        // Whoever loses to Hard may be a newcomer, who met it by default.
        Difficulty::Hard => Some(&Difficulty::Easy),
        level => ladder.iter().rfind(|&&other| other < level),
    };
    let harder = ladder.iter().find(|&&other| other > settings.level);
    Some(match (settings.computer().and(Some(ending)), easier, harder) {
        (Some(Ending::Loss), Some(&level), _) | (Some(Ending::Win), _, Some(&level)) => {
            try_level(level)
        }
        (Some(Ending::Win | Ending::Perfect), ..) => {
            link(urls.boards(Some(settings)), "games", words.try_another_game())
        }
        _ => link(urls.review_of(current, None), "review", words.review_this_game()),
    })
}

/// The id of a level's button, and the name of its icon.
fn level_id(level: Difficulty) -> &'static str {
    match level {
        Difficulty::Tricky => "tricky",
        Difficulty::Tough => "tough",
        Difficulty::Easy | Difficulty::Medium | Difficulty::Hard => level.word(),
    }
}
