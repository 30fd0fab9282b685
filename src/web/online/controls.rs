//! What can be pressed round the board of an online game.

use super::load::OnlineGame;
use crate::{
    play::online::{OnlineAction, OnlineEvent, OnlineMatch, TimerState},
    rules::Mark,
    web::{
        i18n::{Text, Words, msg},
        ui::{Button, Link, SharedLink},
        urls::Urls,
    },
};

pub struct OnlineControls {
    pub role: Role,
    /// Once the game is over.
    pub review: Option<String>,
    /// Once there are earlier games.
    pub series: Option<String>,
    /// A player's private link.
    pub seat_link: Option<String>,
    /// For a room's game: the way to the room, or to the next round.
    pub onward_link: Option<Link>,
    /// Between strangers: the milliseconds until time alone changes the page.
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
    /// They call the game off, ask for more time, or claim the win.
    pub timer_buttons: Vec<Button>,
    pub find_opponent: Option<Button>,
}

impl OnlineControls {
    pub fn new(words: Words, urls: &Urls, game: &OnlineGame, origin: &str) -> Self {
        let (id, online, visit) = (game.id, &game.online, game.visit);
        let (current, role) = (&online.current, Role::new(words, urls, game, origin));
        let has_earlier_games = current.score().games() > current.scored_outcome().is_some().into();
        let timer_state = online.timer().map(|timer| timer.state(visit.now));
        let timer_changes_in = online.timer().and_then(|timer| timer.changes_in(visit.now));
        let is_to_be_warned =
            online.is_turn_of(visit.visitor) && timer_state == Some(TimerState::Running);
        Self {
            review: current.scored_outcome().map(|_| urls.review_of(current)),
            series: has_earlier_games.then(|| urls.series(id, None)),
            seat_link: seat_link(urls, game).map(|url| [origin, &url].concat()),
            onward_link: onward_link(words, urls, online, online.seats.side_of(visit.visitor)),
            refresh_in_ms: online.changes_in(visit.now),
            warning_in: timer_changes_in.filter(|_| is_to_be_warned).map(|ms| ms.div_ceil(1000)),
            role,
        }
    }
}

impl Role {
    fn new(words: Words, urls: &Urls, game: &OnlineGame, origin: &str) -> Self {
        let (online, visit) = (&game.online, game.visit);
        match (online.seats.side_of(visit.visitor), online.has_free_seat()) {
            _ if online.event == OnlineEvent::Cancelled => Self::Cancelled,
            (Some(_), true) => Self::Inviter {
                invitation: SharedLink::new([origin, &urls.game(Some(game.id))].concat()),
                cancel: button(game, "cancel", OnlineAction::Cancel, words.cancel_confirm()),
            },
            (Some(own), false) => Self::Player(Box::new(PlayerControls::new(words, game, own))),
            (None, true) if online.seats.lost_by(visit.visitor).is_none() => Self::Invited {
                join: button(game, "join", OnlineAction::Join, words.join()).primary(),
            },
            (None, _) => Self::watcher(words, game),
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
        let call_off = button(game, "call-off", OnlineAction::CallOff, words.call_off());
        let timer_buttons = [
            call_off.with_icon("review"),
            more_time.with_icon("wait").primary(),
            claim_win.with_icon("trophy").primary(),
        ];
        let find = button(game, "find-opponent", OnlineAction::FindOpponent, words.find_opponent());
        Self {
            resign: button(game, "resign", OnlineAction::Resign, words.resign_confirm()),
            rematch: if does_rematch_lead { rematch.primary() } else { rematch },
            decline: decline.with_icon("cancel").if_enabled(),
            grant: grant
                .with_icon("claim")
                .if_enabled()
                .map(|grant| (words.say(msg::GrantSeat { side: own.other() }), grant)),
            refuse: refuse.with_icon("cancel").if_enabled(),
            timer_buttons: timer_buttons.into_iter().filter_map(Button::if_enabled).collect(),
            find_opponent: if does_rematch_lead { find } else { find.primary() }
                .with_icon("review")
                .if_enabled(),
        }
    }
}

fn button(game: &OnlineGame, id: &'static str, action: OnlineAction, label: Text) -> Button {
    Button::new(id, action, label, game.online.check(game.visit, action).is_ok())
}

fn onward_link(words: Words, urls: &Urls, online: &OnlineMatch, own: Option<Mark>) -> Option<Link> {
    let room_game = online.room_game()?;
    let (id, url, icon, label) = match own.is_some_and(|side| room_game.has_next_game(side)) {
        true => ("my-game", urls.room_game(room_game.code), "join", words.my_game()),
        false => ("room", urls.room(room_game.code), "people", words.back_to_room()),
    };
    Some(Link { id, url, icon, label })
}

/// The private link to the visitor's seat, if they have one.
pub fn seat_link(urls: &Urls, game: &OnlineGame) -> Option<String> {
    let seats = &game.online.seats;
    let key = seats.key(game.id, seats.side_of(game.visit.visitor)?)?;
    (game.online.event != OnlineEvent::Cancelled).then(|| urls.seat(game.id, key))
}
