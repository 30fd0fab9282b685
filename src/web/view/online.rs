//! What can be pressed round the board of an online game.

use super::{button::Button, invitation::SharedLink};
use crate::{
    play::{Action, Event, Id, Venue, Visit},
    rules::Mark,
    web::{
        urls::Urls,
        words::{Text, Words},
    },
};

pub struct OnlineControls {
    pub events: String,
    pub wait: String,
    /// For a link's preview.
    pub title: Text,
    pub goal: Text,
    pub role: Role,
    /// Once the game is over.
    pub review: Option<String>,
    /// Once there are earlier games.
    pub series: Option<String>,
    /// A player's private link.
    pub seat_link: Option<String>,
    /// Whether the controls have just changed their meaning, so that a second tap must not reach them.
    pub is_settling: bool,
}

pub enum Role {
    Inviter {
        invitation: SharedLink,
        cancel: Button,
    },
    Invited {
        join: Button,
    },
    Player(Box<PlayerControls>),
    /// Someone who has opened a seat's private link.
    Bearer {
        side: Mark,
        claim: Button,
    },
    Watcher {
        note: Text,
        asks: Vec<Button>,
    },
    /// Anybody at an invitation that was withdrawn.
    TooLate,
}

pub struct PlayerControls {
    pub resign: Button,
    pub rematch: Button,
    pub decline: Option<Button>,
    /// What opens the answer to a request for the other seat, and the answer.
    pub grant: Option<(Text, Button)>,
    pub refuse: Option<Button>,
}

impl OnlineControls {
    pub fn new(
        words: Words,
        urls: &Urls,
        venue: &Venue,
        id: Id,
        visit: Visit,
        origin: &str,
    ) -> Self {
        let current = venue.current();
        let button =
            |id: &'static str, action: Action, label: Text| Button::new(venue, id, action, label);
        let role = match (current.side_of(venue.actor()), visit.key_to, current.has_free_seat()) {
            _ if current.event() == Event::Cancelled => Role::TooLate,
            (Some(_), _, true) => Role::Inviter {
                invitation: SharedLink::new([origin, &urls.game(Some(id))].concat()),
                cancel: button("cancel", Action::Cancel, words.cancel()),
            },
            (Some(own), _, false) => Role::Player(Box::new(PlayerControls::new(words, venue, own))),
            (None, Some(side), _) => Role::Bearer {
                side,
                claim: button("claim", Action::Claim, words.claim()).leading(),
            },
            (None, None, true) => {
                Role::Invited { join: button("join", Action::Join, words.join()).leading() }
            }
            (None, None, false) => watcher(words, venue, visit),
        };
        let has_earlier_games = current.score().games() > current.outcome().is_some().into();
        Self {
            events: urls.events(id),
            wait: urls.wait(id, current.version()),
            title: words.preview_title(words.name_of(current.settings().rules)),
            goal: words.goal_of(current.settings().rules),
            role,
            review: current.outcome().map(|_| urls.review_of(current, Some(id))),
            series: has_earlier_games.then(|| urls.series(id, None)),
            seat_link: seat_link(urls, venue, origin),
            is_settling: matches!(
                current.event(),
                Event::Joined | Event::Rematched | Event::MovedSeat(_)
            ),
        }
    }
}

impl PlayerControls {
    fn new(words: Words, venue: &Venue, own: Mark) -> Self {
        let button =
            |id: &'static str, action: Action, label: Text| Button::new(venue, id, action, label);
        let decline = button("decline-rematch", Action::DeclineRematch, words.decline_rematch());
        let rematch = if decline.is_enabled { words.accept_rematch() } else { words.rematch() };
        let grant =
            button("grant-seat", Action::GrantSeat, words.grant_seat_confirm()).with_icon("claim");
        Self {
            resign: button("resign", Action::Resign, words.resign_confirm()),
            rematch: button("rematch", Action::Rematch, rematch).leading(),
            decline: decline.with_icon("cancel").if_enabled(),
            grant: grant.if_enabled().map(|grant| (words.grant_seat(own.other()), grant)),
            refuse: button("refuse-seat", Action::RefuseSeat, words.refuse_seat())
                .with_icon("cancel")
                .if_enabled(),
        }
    }
}

fn watcher(words: Words, venue: &Venue, visit: Visit) -> Role {
    let current = venue.current();
    let lost = current.seats().and_then(|seats| seats.lost_by(visit.id));
    let likeliest = lost.unwrap_or(current.game().position().turn());
    let ask = |side: Mark| -> Button {
        let id = if side == likeliest { "ask-seat" } else { "ask-other-seat" };
        Button::new(venue, id, Action::AskSeat(side), words.ask_seat(side)).with_icon("claim")
    };
    match lost {
        Some(side) => Role::Watcher { note: words.lost_seat_note(side), asks: vec![ask(side)] },
        None => {
            Role::Watcher { note: words.watcher_note(), asks: vec![ask(Mark::X), ask(Mark::O)] }
        }
    }
}

/// The private link to the visitor's seat, if they have one.
pub fn seat_link(urls: &Urls, venue: &Venue, origin: &str) -> Option<String> {
    let (id, current) = (venue.id()?, venue.current());
    let key = current.seats()?.key(id, current.side_of(venue.actor())?)?;
    (current.event() != Event::Cancelled).then(|| [origin, &urls.seat(id, key)].concat())
}
