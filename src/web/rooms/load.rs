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

use super::code_page;
use crate::{
    failures::Failure,
    play::{
        Code, Id,
        matchmaking::{Matches, Request},
        room::{Room, RoomForm, RoomRefusal, RoomRequest},
    },
    web::{
        http::{Context, Problem, State, Visitor},
        i18n::{Text, msg},
    },
};

pub struct FoundRoom {
    pub room: Arc<Room>,
    pub visitor: Visitor,
    state: Data<State>,
}

impl FromRequest for FoundRoom {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self, Error>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let text = Path::<String>::extract(&request).await.map_err(|_| Problem::NotFound)?;
            Self::by_code(&request, &text).await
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
        let belongs = |(room, id): (&Room, Id)| room.host == id || room.guest(id).is_some();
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

    /// Carries out what a form asks for. The inner error is the room's own refusal.
    pub async fn change(&mut self, form: RoomForm) -> Result<Result<(), RoomRefusal>, Problem> {
        let request = Request {
            visitor: self.visitor.id(),
            action: RoomRequest::Form(form),
            now: self.state.clock.now(),
        };
        let changed = self.state.store.rooms.change(self.room.code.id(), request).await?;
        let (room, outcome) = changed.ok_or(Problem::NotFound)?;
        self.room = room;
        Ok(outcome)
    }
}
