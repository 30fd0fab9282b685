//! The online match that a URL names, between the database and the reply.

use std::sync::Arc;

use actix_web::{FromRequest, HttpRequest, dev::Payload, web::Data};
use futures_util::future::LocalBoxFuture;

use crate::{
    play::{
        Id, Preset,
        matchmaking::Request,
        online::{OnlineAction, OnlineMatch, OnlineRefusal, RoomNotice, Visit},
        queue::{Look, QueueAction},
        room::RoomRequest,
    },
    rules::Mark,
    store::Attendee,
    web::{
        game::GameForm,
        http::{Problem, State, Visitor},
        i18n::Words,
        queue::ticket,
    },
};

/// An action that loses a race to the database may still make sense in the match that won.
pub const MAX_TRIES: usize = 4;

pub struct OnlineGame {
    pub id: Id,
    pub online: OnlineMatch,
    pub visit: Visit,
    saved_version: u64,
    /// Whether its room is waiting for the stored game's result.
    is_awaited_by_room: bool,
    /// What the visitor has asked for after this game, if it is to be in the queue.
    requeue: Option<fn(Look) -> QueueAction>,
    visitor: Visitor,
    state: Data<State>,
}

impl FromRequest for OnlineGame {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let id = request.match_info().get("id").and_then(|id| id.parse().ok());
        let visitor = Visitor::of(request);
        let state = State::of(request).clone();
        Box::pin(async move { Self::load(id.ok_or(Problem::NoSuchGame)?, visitor, state).await })
    }
}

impl OnlineGame {
    async fn load(id: Id, visitor: Visitor, state: Data<State>) -> Result<Self, Problem> {
        let online = state.store.load(id).await?.ok_or(Problem::NoSuchGame)?;
        // Another tab's reply may have brought back a cookie from before they sat down.
        if online.seats.side_of(visitor.id()).is_some() {
            visitor.note_match();
        }
        let visit = Visit::new(visitor.id(), state.clock.now());
        let is_awaited_by_room = online.result_in_room().is_none();
        Ok(Self {
            id,
            saved_version: online.version(),
            is_awaited_by_room,
            requeue: None,
            online,
            visit,
            visitor,
            state,
        })
    }

    pub async fn reload(self) -> Result<Self, Problem> {
        Self::load(self.id, self.visitor, self.state).await
    }

    /// Carries out what a form asks for, in memory only.
    pub fn apply(&mut self, words: Words, form: &GameForm) -> Result<(), Problem> {
        let action: Result<OnlineAction, Problem> = form.action(words, words.only_local());
        self.requeue = match action {
            Ok(OnlineAction::CallOff) => Some(QueueAction::Return),
            Ok(OnlineAction::FindOpponent) => Some(QueueAction::Join),
            _ => None,
        };
        let post = form.digest(Some(self.visit.visitor));
        if form.version != self.online.version() {
            match action {
                Ok(_) if self.online.has_accepted(post) => return Ok(()),
                Ok(action) if self.online.is_still_valid(form.version, action) => {}
                _ => return Err(Problem::StaleForm),
            }
        }
        let (action, rules) = (action?, self.online.current.settings().rules);
        self.online.apply(self.visit, action).map_err(|why| words.online_refusal(rules, why))?;
        self.online.note_accepted(post);
        if matches!(action, OnlineAction::Join | OnlineAction::AskSeat(_)) {
            self.note_seat();
        }
        Ok(())
    }

    /// For a visitor who has shown this seat's private link.
    pub fn claim_seat(&mut self, side: Mark) -> Result<(), OnlineRefusal> {
        let visit = Visit { claimable_seat: Some(side), ..self.visit };
        self.online.apply(visit, OnlineAction::ClaimSeat)?;
        self.note_seat();
        Ok(())
    }

    pub fn own_side(&self) -> Option<Mark> {
        self.online.seats.side_of(self.visit.visitor)
    }

    /// Counts a player as here. A whole page also starts their cookie's year again, so that it lasts as long as the match.
    pub fn note_visit(&self, is_whole_page: bool) {
        if let Some(room_game) = self.online.room_game() {
            self.state
                .store
                .presence
                .note_request(Attendee::in_room(room_game.code, self.visit.visitor));
        } else if let Some([own, _]) = attendees(self.id, &self.online, self.visit.visitor) {
            self.state.store.presence.note_request(own);
            if is_whole_page {
                self.visitor.renew();
            }
        }
    }

    pub fn is_other_here(&self) -> Option<bool> {
        let [_, other] = attendees(self.id, &self.online, self.visit.visitor)?;
        Some(self.state.store.presence.is_here(other))
    }

    fn note_seat(&self) {
        self.visitor.note_match();
        self.visitor.renew();
    }

    /// Stores any change. Says no if another request has changed the match meanwhile.
    pub async fn save(&self) -> Result<bool, Problem> {
        let is_unchanged = self.online.version() == self.saved_version;
        let is_saved = is_unchanged || self.state.store.save(self.id, &self.online).await?;
        if is_saved && self.is_awaited_by_room && self.online.result_in_room().is_some() {
            self.tell_room();
        }
        Ok(is_saved)
    }

    /// Nobody waits for this. If it fails, the room's pages catch up at their next heartbeat.
    fn tell_room(&self) {
        let Some(room_game) = self.online.room_game() else { return };
        let Visit { visitor, now, .. } = self.visit;
        let request = Request { visitor, action: RoomRequest::GameEnded, now };
        let rooms = Arc::clone(&self.state.store.rooms);
        actix_web::rt::spawn(async move { rooms.change(room_game.code.id(), request).await });
    }

    /// Tells a room that its guest has come to their game, unless a move of theirs shows that.
    /// The game itself stays as it is.
    pub async fn note_arrival(&self) {
        let Visit { visitor, now, .. } = self.visit;
        if let Some(room_game) = self.online.room_game()
            && room_game.notice == RoomNotice::RoundIsOn
            && let Some(side) = self.online.seats.side_of(visitor)
            && let Some(badge) = room_game.badge_of(side).filter(|_| !self.online.has_acted(side))
        {
            let action = RoomRequest::GameOpened {
                badge,
                tournament: room_game.tournament,
                round: room_game.round,
            };
            // If this fails the game can still be played, and their first move says the same.
            let rooms = &self.state.store.rooms;
            let _ = rooms.change(room_game.code.id(), Request { visitor, action, now }).await;
        }
    }

    /// Joins the queue if the form asked for that, and gives its game.
    pub async fn requeue(&self, request: &HttpRequest) -> Result<Option<Preset>, Problem> {
        let Some((how, game)) = self.requeue.zip(Preset::of(self.online.current.settings().rules))
        else {
            return Ok(None);
        };
        self.state.limits.allow_game(request)?;
        ticket::join(&self.state, &self.visitor, game, how).await?;
        Ok(Some(game))
    }
}

/// A player, then the other one. None for a watcher, and in a room, whose host has an eye on its guests.
pub fn attendees(id: Id, online: &OnlineMatch, visitor: Id) -> Option<[Attendee; 2]> {
    let own = online.seats.side_of(visitor).filter(|_| online.room_game().is_none())?;
    Some([own, own.other()].map(|side| Attendee::in_match(id, online.seats.first_colour(side))))
}
