//! What can be pressed round the board of an online game.

use super::{
    button::{Button, Link},
    invitation::SharedLink,
};
use crate::{
    play::{Action, Event, Id, Match, Pairing, Preset, RoomNews, Silence, Venue, Visit},
    rules::Mark,
    web::{
        urls::Urls,
        words::{Text, Words, msg},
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
    /// For a paired game: the way to its room, the next round or another stranger.
    pub way_on: Option<Link>,
    /// Between strangers: how silent the side to move is, and the milliseconds until that changes.
    pub silence: Option<u8>,
    pub look_in: Option<u64>,
    /// In seconds, for the side to move.
    pub warning_in: Option<u64>,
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
    /// Asks for more time, or claims the win.
    pub on_the_clock: Option<Button>,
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
        let silence = current.clock().map(|clock| clock.silence(visit.at));
        let look_in = current.clock().and_then(|clock| clock.changes_in(visit.at));
        let is_to_be_warned = current.awaits(visit.id) && silence == Some(Silence::Short);
        Self {
            way_on: way_on(words, urls, current, matches!(role, Role::Player(_))),
            silence: silence.map(|silence| silence as u8),
            look_in,
            warning_in: look_in.filter(|_| is_to_be_warned).map(|ms| ms.div_ceil(1000)),
            events: urls.events(id),
            wait: urls.wait(id, current.version()),
            title: words.say(msg::PreviewTitle { text: words.name_of(current.settings().rules) }),
            goal: words.goal_of(current.settings().rules),
            role,
            review: current.outcome().map(|_| urls.review_of(current, Some(id))),
            series: has_earlier_games.then(|| urls.series(id, None)),
            seat_link: seat_link(urls, venue, origin),
            is_settling: match current.event() {
                Event::Joined | Event::Paired | Event::Rematched | Event::MovedSeat(_) => true,
                // X may have moved by the time that O comes to a paired game.
                Event::Played => current.pairing().is_some() && current.game().cursor() == 1,
                _ => false,
            },
        }
    }
}

impl PlayerControls {
    fn new(words: Words, venue: &Venue, own: Mark) -> Self {
        let button =
            |id: &'static str, action: Action, label: Text| Button::new(venue, id, action, label);
        let decline = button("decline-rematch", Action::DeclineRematch, words.decline_rematch());
        let rematch = if decline.is_enabled { words.accept_rematch() } else { words.rematch() };
        let rematch = button("rematch", Action::Rematch, rematch);
        let more_time = button("more-time", Action::MoreTime, words.more_time()).with_icon("wait");
        let claim_win =
            button("claim-win", Action::ClaimWin, words.claim_win()).with_icon("trophy");
        let grant =
            button("grant-seat", Action::GrantSeat, words.grant_seat_confirm()).with_icon("claim");
        Self {
            resign: button("resign", Action::Resign, words.resign_confirm()),
            rematch: if venue.current().pairing().is_some() && !decline.is_enabled {
                rematch
            } else {
                rematch.leading()
            },
            on_the_clock: more_time.if_enabled().or(claim_win.if_enabled()).map(Button::leading),
            decline: decline.with_icon("cancel").if_enabled(),
            grant: grant
                .if_enabled()
                .map(|grant| (words.say(msg::GrantSeat { side: own.other() }), grant)),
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
        Button::new(venue, id, Action::AskSeat(side), words.say(msg::AskSeat { side }))
            .with_icon("claim")
    };
    match lost {
        _ if current.pairing().is_some() => {
            Role::Watcher { note: words.you_are_watching(), asks: Vec::new() }
        }
        Some(side) => {
            Role::Watcher { note: words.say(msg::LostSeatNote { side }), asks: vec![ask(side)] }
        }
        None => {
            Role::Watcher { note: words.watcher_note(), asks: vec![ask(Mark::X), ask(Mark::O)] }
        }
    }
}

fn way_on(words: Words, urls: &Urls, current: &Match, is_playing: bool) -> Option<Link> {
    let (id, address, icon, label) = match current.pairing()? {
        Pairing::Room(table) if is_playing && table.news == RoomNews::NextRound => {
            ("my-game", urls.room_game(table.code), "join", words.my_game())
        }
        Pairing::Room(table) => ("room", urls.room(table.code), "people", words.back_to_room()),
        Pairing::Strangers(_) if is_playing && current.outcome().is_some() => {
            let game = Preset::of(current.settings().rules)?;
            ("find-again", urls.queue(game), "review", words.find_opponent())
        }
        Pairing::Strangers(_) => return None,
    };
    Some(Link { id, address, icon, label })
}

/// The private link to the visitor's seat, if they have one.
pub fn seat_link(urls: &Urls, venue: &Venue, origin: &str) -> Option<String> {
    let (id, current) = (venue.id()?, venue.current());
    let key = current.seats()?.key(id, current.side_of(venue.actor())?)?;
    (current.event() != Event::Cancelled).then(|| [origin, &urls.seat(id, key)].concat())
}
