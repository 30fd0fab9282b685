//! What can be pressed round the board of an online game.

use super::load::OnlineGame;
use crate::{
    play::{
        Preset,
        online::{OnlineAction, OnlineEvent, OnlineMatch, Pairing, RoomNotice, TimerState},
    },
    rules::Mark,
    web::{
        i18n::{Text, Words, msg},
        ui::{Button, Link, SharedLink},
        urls::Urls,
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
    /// For a paired game: the way to its room, the next round or another stranger.
    pub onward_link: Option<Link>,
    /// Between strangers: the state of the turn's timer, and the milliseconds until that changes.
    pub timer_state: Option<u8>,
    pub refresh_in_ms: Option<u64>,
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
    LinkHolder {
        side: Mark,
        claim: Button,
    },
    Watcher {
        note: Text,
        asks: Vec<Button>,
        withdraw: Option<Button>,
    },
    /// Anybody at an invitation that was withdrawn.
    Cancelled,
}

pub struct PlayerControls {
    pub resign: Button,
    pub rematch: Button,
    pub decline: Option<Button>,
    /// What opens the answer to a request for the other seat, and the answer.
    pub grant: Option<(Text, Button)>,
    pub refuse: Option<Button>,
    /// Asks for more time, or claims the win.
    pub timer_button: Option<Button>,
}

impl OnlineControls {
    pub fn new(words: Words, urls: &Urls, game: &OnlineGame, origin: &str) -> Self {
        let (id, online, visit) = (game.id, &game.online, game.visit);
        let (current, role) = (&online.current, Role::new(words, urls, game, origin));
        let has_earlier_games = current.score().games() > current.outcome().is_some().into();
        let timer_state = online.timer().map(|timer| timer.state(visit.now));
        let refresh_in_ms = online.timer().and_then(|timer| timer.changes_in(visit.now));
        let is_to_be_warned =
            online.is_turn_of(visit.visitor) && timer_state == Some(TimerState::Running);
        Self {
            events: urls.events(id),
            wait: urls.wait(id, online.version()),
            title: words.say(msg::PreviewTitle { text: words.name_of(current.settings().rules) }),
            goal: words.goal_of(current.settings().rules),
            review: current.outcome().map(|_| urls.review_of(current, Some(id))),
            series: has_earlier_games.then(|| urls.series(id, None)),
            seat_link: seat_link(urls, game, origin),
            onward_link: onward_link(words, urls, online, matches!(role, Role::Player(_))),
            timer_state: timer_state.map(|state| state as u8),
            refresh_in_ms,
            warning_in: refresh_in_ms.filter(|_| is_to_be_warned).map(|ms| ms.div_ceil(1000)),
            role,
        }
    }
}

impl Role {
    fn new(words: Words, urls: &Urls, game: &OnlineGame, origin: &str) -> Self {
        let (online, visit) = (&game.online, game.visit);
        match (online.seats.side_of(visit.visitor), visit.claimable_seat, online.has_free_seat()) {
            _ if online.event == OnlineEvent::Cancelled => Self::Cancelled,
            (Some(_), _, true) => Self::Inviter {
                invitation: SharedLink::new([origin, &urls.game(Some(game.id))].concat()),
                cancel: button(game, "cancel", OnlineAction::Cancel, words.cancel_confirm()),
            },
            (Some(own), _, false) => Self::Player(Box::new(PlayerControls::new(words, game, own))),
            (None, Some(side), _) => Self::LinkHolder {
                side,
                claim: button(game, "claim", OnlineAction::ClaimSeat, words.claim()).primary(),
            },
            (None, None, true) if online.seats.lost_by(visit.visitor).is_none() => Self::Invited {
                join: button(game, "join", OnlineAction::Join, words.join()).primary(),
            },
            (None, None, _) => Self::watcher(words, game),
        }
    }

    fn watcher(words: Words, game: &OnlineGame) -> Self {
        let online = &game.online;
        let lost = online.seats.lost_by(game.visit.visitor);
        let likeliest = lost.unwrap_or(online.current.game().position().turn());
        let ask = |side: Mark| -> Button {
            let id = if side == likeliest { "ask-seat" } else { "ask-other-seat" };
            button(game, id, OnlineAction::AskSeat(side), words.say(msg::AskSeat { side }))
                .with_icon("claim")
        };
        let (note, asks) = match lost {
            _ if online.pairing.is_some() || online.has_free_seat() => {
                (words.you_are_watching(), Vec::new())
            }
            Some(side) => (words.say(msg::LostSeatNote { side }), vec![ask(side)]),
            None => (words.watcher_note(), vec![ask(Mark::X), ask(Mark::O)]),
        };
        let withdraw = button(
            game,
            "withdraw-request",
            OnlineAction::WithdrawRequest,
            words.withdraw_request(),
        );
        Self::Watcher { note, asks, withdraw: withdraw.with_icon("cancel").if_enabled() }
    }
}

impl PlayerControls {
    fn new(words: Words, game: &OnlineGame, own: Mark) -> Self {
        let decline =
            button(game, "decline-rematch", OnlineAction::DeclineRematch, words.decline_rematch());
        let label = if decline.is_enabled { words.accept_rematch() } else { words.rematch() };
        let rematch = button(game, "rematch", OnlineAction::Rematch, label);
        let more_time = button(game, "more-time", OnlineAction::MoreTime, words.more_time());
        let claim_win = button(game, "claim-win", OnlineAction::ClaimWin, words.claim_win());
        let grant = button(game, "grant-seat", OnlineAction::GrantSeat, words.grant_seat_confirm());
        let refuse = button(game, "refuse-seat", OnlineAction::RefuseSeat, words.refuse_seat());
        // After a paired game the way onward leads, unless a rematch is on offer.
        let does_rematch_lead = game.online.pairing.is_none() || decline.is_enabled;
        let timer_buttons = [more_time.with_icon("wait"), claim_win.with_icon("trophy")];
        Self {
            resign: button(game, "resign", OnlineAction::Resign, words.resign_confirm()),
            rematch: if does_rematch_lead { rematch.primary() } else { rematch },
            decline: decline.with_icon("cancel").if_enabled(),
            grant: grant
                .with_icon("claim")
                .if_enabled()
                .map(|grant| (words.say(msg::GrantSeat { side: own.other() }), grant)),
            refuse: refuse.with_icon("cancel").if_enabled(),
            timer_button: timer_buttons
                .into_iter()
                .find_map(Button::if_enabled)
                .map(Button::primary),
        }
    }
}

fn button(game: &OnlineGame, id: &'static str, action: OnlineAction, label: Text) -> Button {
    Button::new(id, action, label, game.online.check(game.visit, action).is_ok())
}

fn onward_link(words: Words, urls: &Urls, online: &OnlineMatch, is_playing: bool) -> Option<Link> {
    let (id, url, icon, label) = match online.pairing? {
        Pairing::Room(room_game) if is_playing && room_game.notice == RoomNotice::NextRound => {
            ("my-game", urls.room_game(room_game.code), "join", words.my_game())
        }
        Pairing::Room(room_game) => {
            ("room", urls.room(room_game.code), "people", words.back_to_room())
        }
        Pairing::Strangers { .. } if is_playing && online.current.outcome().is_some() => {
            let game = Preset::of(online.current.settings().rules)?;
            ("find-again", urls.queue(game), "review", words.find_opponent())
        }
        Pairing::Strangers { .. } => return None,
    };
    Some(Link { id, url, icon, label })
}

/// The private link to the visitor's seat, if they have one.
pub fn seat_link(urls: &Urls, game: &OnlineGame, origin: &str) -> Option<String> {
    let seats = &game.online.seats;
    let key = seats.key(game.id, seats.side_of(game.visit.visitor)?)?;
    (game.online.event != OnlineEvent::Cancelled)
        .then(|| [origin, &urls.seat(game.id, key)].concat())
}
