//! What can be pressed round a game's board.

use super::{invitation::Invitation, settings::SettingsLink};
use crate::{
    play::{Action, Event, Id, Keyword, Opponent, Record, Settings, Setup, Venue},
    rules::Level,
    web::{
        urls::Urls,
        words::{Text, Words},
    },
};

pub enum Controls {
    Local(LocalControls),
    Online(OnlineControls),
}

pub struct LocalControls {
    pub toggle: SettingsLink,
    pub restart: SettingsLink,
    /// None when two people play.
    pub levels: Vec<SettingsLink>,
    pub undo: Button,
    pub redo: Button,
    pub hint: Button,
    pub reset_score: Button,
    /// The record of the empty board that an invitation would start on.
    pub invitation: String,
}

pub struct OnlineControls {
    pub events: String,
    pub wait: String,
    /// For an inviter who is still waiting.
    pub invitation: Option<Invitation>,
    pub join: Option<Button>,
    /// Resign and Rematch, for a player who has an opponent.
    pub player: Option<[Button; 2]>,
}

pub struct Button {
    /// Its page hook, which is also what its form sends.
    pub id: &'static str,
    pub action: Action,
    pub label: Text,
    pub is_enabled: bool,
    pub is_primary: bool,
}

impl Button {
    fn new(venue: &Venue, id: &'static str, action: Action, label: Text) -> Self {
        Self { id, action, label, is_enabled: venue.check(action).is_ok(), is_primary: false }
    }

    /// Stands out while it can be used.
    fn leading(self) -> Self {
        Self { is_primary: self.is_enabled, ..self }
    }
}

impl LocalControls {
    pub fn new(words: Words, urls: &Urls, venue: &Venue) -> Self {
        let (current, settings) = (venue.current(), venue.current().settings());
        let link = |label: Text, to: Settings| -> SettingsLink {
            SettingsLink { label, address: urls.new_game(to), is_current: to == settings }
        };
        let level = |&level: &Level| -> SettingsLink {
            let label = match level {
                Level::Easy => words.level_easy(),
                Level::Medium => words.level_medium(),
                Level::Hard => words.level_hard(),
            };
            link(label, Settings { level, ..settings })
        };
        let (toggle, opponent, levels) = match settings.opponent {
            Opponent::Computer => (words.play_vs_human(), Opponent::Human, Level::ALL),
            Opponent::Human => (words.play_vs_computer(), Opponent::Computer, &[][..]),
        };
        let restart = current.outcome().map_or_else(|| words.restart(), |_| words.play_again());
        Self {
            toggle: link(toggle, Settings { opponent, ..settings }),
            restart: link(restart, settings),
            levels: levels.iter().map(level).collect(),
            undo: Button::new(venue, "undo", Action::Undo, words.undo()),
            redo: Button::new(venue, "redo", Action::Redo, words.redo()),
            hint: Button::new(venue, "hint", Action::Hint, words.hint()),
            reset_score: Button::new(venue, "reset-score", Action::ResetScore, words.reset_score()),
            invitation: Setup::empty(settings, current.game().starter()).to_record(),
        }
    }
}

impl OnlineControls {
    pub fn new(words: Words, urls: &Urls, venue: &Venue, id: Id, origin: &str) -> Self {
        let current = venue.current();
        let is_seated = current.side_of(venue.actor()).is_some();
        let is_offered =
            current.event() == Event::OfferedRematch && venue.check(Action::Rematch).is_ok();
        let rematch = if is_offered { words.accept_rematch() } else { words.rematch() };
        let join = Button::new(venue, "join", Action::Join, words.join()).leading();
        Self {
            events: urls.events(id),
            wait: urls.wait(id, current.version()),
            invitation: (is_seated && current.has_free_seat())
                .then(|| Invitation::new([origin, &urls.game(Some(id))].concat())),
            join: join.is_enabled.then_some(join),
            player: (is_seated && !current.has_free_seat()).then(|| {
                [
                    Button::new(venue, "resign", Action::Resign, words.resign()),
                    Button::new(venue, "rematch", Action::Rematch, rematch).leading(),
                ]
            }),
        }
    }
}
