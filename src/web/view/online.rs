//! What can be pressed round the board of an online game.

use super::{button::Button, invitation::Invitation};
use crate::{
    play::{Action, Event, Id, Venue},
    web::{urls::Urls, words::Words},
};

pub struct OnlineControls {
    pub events: String,
    pub wait: String,
    /// For an inviter who is still waiting.
    pub invitation: Option<Invitation>,
    pub join: Option<Button>,
    /// Resign and Rematch, for a player who has an opponent.
    pub player: Option<[Button; 2]>,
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
