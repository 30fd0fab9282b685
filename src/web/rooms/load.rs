//! The room that a URL or a typed code names.

use std::sync::Arc;

use actix_web::{
    Error, FromRequest, HttpRequest,
    dev::Payload,
    error::InternalError,
    http::StatusCode,
    web::{Data, Path},
};
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;

use super::code_page;
use crate::{
    failures::Failure,
    play::{
        Code, Id,
        matchmaking::{Matches, Request},
        room::{Room, RoomRefusal, RoomRequest},
    },
    store::Attendee,
    web::{
        http::{Context, Problem, State, Visitor},
        i18n::{Text, msg},
    },
};

#[derive(Deserialize)]
struct RoomPath {
    code: String,
}

pub struct FoundRoom {
    pub room: Arc<Room>,
    pub visitor: Visitor,
    pub state: Data<State>,
}

impl FromRequest for FoundRoom {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self, Error>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let path = Path::<RoomPath>::extract(&request).await.map_err(|_| Problem::NotFound)?;
            Self::by_code(&request, &path.code).await
        })
    }
}

impl FoundRoom {
    /// A wrong code is answered with a page on which to correct it.
    pub async fn by_code(request: &HttpRequest, text: &str) -> Result<Self, Error> {
        let (context, state, visitor) =
            (Context::of(request), State::of(request).clone(), Visitor::of(request));
        let words = context.words;
        let wrong_code = |reason: Text| -> Error {
            InternalError::from_response("wrong room code", code_page::respond(&context, reason))
                .into()
        };
        let code: Code = text.parse().map_err(|why| wrong_code(words.bad_code(text, why)))?;
        let room = state.store.rooms.load(code.id()).await.map_err(Problem::from)?;

        let (ip, now) = (state.limits.client_ip.of(request), state.clock.instant());
        let belongs = |(room, id): (&Room, Id)| room.is_host(id) || room.guest(id).is_some();
        // A right guess is refused too, or it could be told from the wrong ones.
        if !room.as_deref().zip(visitor.known_id()).is_some_and(belongs)
            && state.limits.wrong_codes.is_spent(ip, now)
        {
            Failure::CodesLimit.report();
            let reason =
                words.say(msg::TooManyGuesses { limit: state.limits.per_ip.wrong_codes as usize });
            return Err(Problem::Explained { status: StatusCode::TOO_MANY_REQUESTS, reason }.into());
        }
        let Some(room) = room else {
            state.limits.wrong_codes.spend(ip, now);
            return Err(wrong_code(words.unknown_code(code)));
        };
        Ok(Self { room, visitor, state })
    }

    /// Those of the latest round.
    pub async fn matches(&self) -> Result<Matches, Problem> {
        Ok(self.state.store.load_matches(self.room.match_ids()).await?)
    }

    pub fn is_host(&self) -> bool {
        self.visitor.known_id().is_some_and(|id| self.room.is_host(id))
    }

    pub fn require_host(&self, context: &Context) -> Result<(), Problem> {
        self.is_host()
            .then_some(())
            .ok_or_else(|| context.words.room_problem(RoomRefusal::OnlyHost))
    }

    pub fn has_page_open(&self, guest: Id) -> bool {
        self.state.store.presence.is_here(Attendee::in_room(self.room.code, guest))
    }

    /// Tells the room that its guest has come today. If that fails, their next page does.
    pub async fn note_arrival(&mut self) {
        self.note_signs(self.visitor.known_id().into_iter().collect()).await;
    }

    /// The same for all who have had a page open so long that their last sign is old.
    pub async fn note_open_pages(&mut self) {
        let guests = self.room.guests.iter().map(|guest| guest.id);
        self.note_signs(guests.filter(|&guest| self.has_page_open(guest)).collect()).await;
    }

    async fn note_signs(&mut self, mut guests: Vec<Id>) {
        guests.retain(|&guest| self.room.needs_sign_from(guest, self.state.clock.now()));
        if !guests.is_empty() {
            let _ = self.change(RoomRequest::Seen(guests)).await;
        }
    }

    /// The inner error is the room's own refusal.
    pub async fn change(
        &mut self,
        action: RoomRequest,
    ) -> Result<Result<(), RoomRefusal>, Problem> {
        let request = Request { visitor: self.visitor.id(), action, now: self.state.clock.now() };
        let changed = self.state.store.rooms.change(self.room.code.id(), request).await?;
        let (room, outcome) = changed.ok_or(Problem::NotFound)?;
        self.room = room;
        Ok(outcome)
    }

    /// The room as it is, or was at the end of an earlier tournament, with the matches of a round that is on.
    pub async fn tournament(&self, number: usize) -> Result<(Arc<Room>, Matches), Problem> {
        if number == self.room.tournament {
            return Ok((Arc::clone(&self.room), self.matches().await?));
        }
        let mut earlier =
            self.state.store.earlier_tournaments(self.room.code, number..=number).await?;
        Ok((Arc::new(earlier.pop().ok_or(Problem::NotFound)?), Matches::default()))
    }
}
