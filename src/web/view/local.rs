//! What can be pressed round the board of a game on this screen.

use super::{
    button::{Button, Link},
    invitation::InviteForm,
};
use crate::{
    play::{Action, Ending, Keyword, LocalPlay, Opponent, Settings, Setup, Venue},
    rules::Difficulty,
    web::{
        urls::Urls,
        words::{Text, Words, msg},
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
    pub fn new(words: Words, urls: &Urls, venue: &Venue, play: &LocalPlay) -> Self {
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
            let button = Button::new(
                venue,
                hook(level),
                Action::Choose(level),
                words.say(msg::Level { level }),
            );
            Button { is_current: Some(level == settings.level), ..button }
        };
        let mut resume = play.shelved().map(|shelved| {
            let label = words.say(msg::Resume { text: words.name_of(shelved.settings.rules) });
            Button::new(venue, "resume", Action::Resume, label)
        });
        let offer = next_step(words, urls, venue)
            .or_else(|| resume.take_if(|_| play.may_want_shelved()).map(Offer::Button));
        Self {
            toggle: Link {
                id: "toggle-ai",
                address: urls.new_game(Settings { opponent, ..settings }),
                icon,
                label,
            },
            toggle_note,
            restart: Link {
                id: "restart",
                address: urls.new_game(settings),
                icon: "restart",
                label: current.outcome().map_or_else(|| words.restart(), |_| words.play_again()),
            },
            levels: levels.map(level).collect(),
            undo: Button::new(venue, "undo", Action::Undo, words.undo()),
            redo: Button::new(venue, "redo", Action::Redo, words.redo()),
            hint: Button::new(venue, "hint", Action::Hint, words.hint()),
            reset_score: Button::new(
                venue,
                "reset-score",
                Action::ResetScore,
                words.reset_score_confirm(),
            ),
            offer,
            resume,
            invite: InviteForm::new(&Setup::empty(settings, current.game().starter())),
        }
    }
}

/// What suits the way that the game ended.
fn next_step(words: Words, urls: &Urls, venue: &Venue) -> Option<Offer> {
    let (current, settings) = (venue.current(), venue.current().settings());
    let ending = Ending::of(current, current.side_of(venue.actor()))?;
    let try_level = |level: Difficulty| -> Offer {
        let button = Button::new(
            venue,
            "next-step",
            Action::Choose(level),
            words.say(msg::TryLevel { level }),
        );
        Offer::Button(button.with_icon(hook(level)))
    };
    let link = |address: String, icon: &'static str, label: Text| -> Offer {
        Offer::Link(Link { id: "next-step", address, icon, label })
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
fn hook(level: Difficulty) -> &'static str {
    match level {
        Difficulty::Tricky => "tricky",
        Difficulty::Tough => "tough",
        _ => level.word(),
    }
}
