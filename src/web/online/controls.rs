//! What can be pressed round the board of an online game.

use super::{company::reaction_buttons, load::OnlineGame};
use crate::{
    play::{
        Keyword, Preset,
        online::{OnlineAction, OnlineEvent, OnlineMatch, TimerState},
    },
    rules::Mark,
    web::{
        i18n::{Text, Words, msg},
        ui::{Button, Link, SharedLink},
        urls::{Urls, to_pass_on},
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
    /// The milliseconds until time alone changes the page.
    pub refresh_in_ms: Option<u64>,
    /// For the side to move: the seconds until their next warning, or until their flag falls.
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
    },
    /// Anybody at an invitation that was withdrawn.
    Cancelled,
}

pub struct PlayerControls {
    /// Empty unless they play a friend.
    pub reactions: Vec<Button>,
    pub mute: Option<Button>,
    /// Take back and Draw, in a game that can have them.
    pub asks: Vec<Button>,
    pub resign: Button,
    pub rematch: Button,
    /// Empty unless friends have finished a game.
    pub other_games: Vec<Preset>,
    /// They call the game off, ask for more time, or claim the win.
    pub timer_buttons: Vec<Button>,
    pub find_opponent: Option<Button>,
}

impl OnlineControls {
    pub fn new(words: Words, urls: &Urls, game: &OnlineGame, origin: &str) -> Self {
        let (id, online, visit) = (game.id, &game.online, game.visit);
        let (current, role) = (&online.current, Role::new(words, urls, game, origin));
        let has_earlier_games = current.score().games() > current.scored_outcome().is_some().into();
        let timer = online.timer().filter(|timer| timer.state(visit.now) == TimerState::Running);
        let clock_moments =
            online.clock.into_iter().flat_map(|clock| [clock.warns_at(), clock.falls_at()]);
        let stalling_at = online
            .warns_of_stalling_at()
            .filter(|&moment| moment > visit.now && online.is_turn_of(visit.visitor));
        let stalling_in = stalling_at.map(|moment| moment - visit.now);
        let clock_changes_in = clock_moments
            .flatten()
            .find(|&moment| moment > visit.now)
            .map(|moment| moment - visit.now);
        let warning_in = timer
            .and_then(|timer| timer.changes_in(visit.now))
            .or(clock_changes_in)
            .or(stalling_in);
        Self {
            review: current.scored_outcome().map(|_| urls.review_of(current)),
            series: has_earlier_games.then(|| urls.series(id, None)),
            seat_link: seat_link(urls, game).map(|url| [origin, &url].concat()),
            onward_link: onward_link(words, urls, online, online.seats.side_of(visit.visitor)),
            refresh_in_ms: online.changes_in(visit.now).into_iter().chain(stalling_in).min(),
            warning_in: warning_in
                .filter(|_| online.is_turn_of(visit.visitor))
                .map(|ms| ms.div_ceil(1000)),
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
                invitation: SharedLink::new(to_pass_on(
                    origin,
                    &urls.game(Some(game.id)),
                    words.tag(),
                )),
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
        let likeliest = lost.unwrap_or(online.current.game().player_to_act());
        let ask = |side: Mark| -> Button {
            let id = if side == likeliest { "ask-seat" } else { "ask-other-seat" };
            button(
                game,
                id,
                OnlineAction::AskSeat(side),
                words.say(msg::AskSeat { side: words.side(online.current.settings().rules, side) }),
            )
            .with_icon("claim")
        };
        let (note, asks) = match lost {
            _ if online.pairing.is_some() || online.has_free_seat() => {
                (words.you_are_watching(), Vec::new())
            }
            Some(side) => (words.lost_seat_note(), vec![ask(side)]),
            None => (words.watcher_note(), vec![ask(Mark::X), ask(Mark::O)]),
        };
        Self::Watcher { note, asks }
    }
}

impl PlayerControls {
    fn new(words: Words, game: &OnlineGame, own: Mark) -> Self {
        let online = &game.online;
        let (is_over, are_friends) =
            (online.current.outcome().is_some(), online.is_between_friends());
        let takeback = button(game, "ask-takeback", OnlineAction::AskTakeback, words.take_back());
        let draw = button(game, "offer-draw", OnlineAction::OfferDraw, words.offer_draw());
        let asks = [
            are_friends.then_some(takeback.with_icon("undo")),
            online.room_game().is_none().then_some(draw),
        ];
        let rematch = button(game, "rematch", OnlineAction::Rematch, words.rematch());
        let (action, label) = match online.reactions.has_muted(own) {
            true => (OnlineAction::UnmuteReactions, words.unmute_reactions()),
            false => (OnlineAction::MuteReactions, words.mute_reactions()),
        };
        let timer_buttons = [
            button(game, "call-off", OnlineAction::CallOff, words.call_off()).with_icon("review"),
            button(game, "more-time", OnlineAction::MoreTime, words.more_time())
                .with_icon("wait")
                .primary(),
            button(game, "claim-win", OnlineAction::ClaimWin, words.claim_win())
                .with_icon("trophy")
                .primary(),
        ];
        let find = button(game, "find-opponent", OnlineAction::FindOpponent, words.find_opponent());
        let presets = Preset::ALL.iter().copied().filter(|_| is_over && are_friends);
        Self {
            reactions: reaction_buttons(words, game),
            mute: button(game, "mute", action, label).with_icon("cancel").if_enabled(),
            asks: asks.into_iter().flatten().filter(|_| !is_over).collect(),
            resign: button(game, "resign", OnlineAction::Resign, words.resign_confirm()),
            // After a room's game the way onward leads.
            rematch: if online.room_game().is_none() { rematch.primary() } else { rematch },
            other_games: presets
                .filter(|preset| preset.rules() != online.current.settings().rules)
                .collect(),
            timer_buttons: timer_buttons.into_iter().filter_map(Button::if_enabled).collect(),
            find_opponent: find.with_icon("review").if_enabled(),
        }
    }
}

pub(super) fn button(
    game: &OnlineGame,
    id: &'static str,
    action: OnlineAction,
    label: Text,
) -> Button {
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
