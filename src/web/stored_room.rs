//! The room that an address names.

use std::time::Instant;

use actix_web::{
    FromRequest, HttpRequest,
    dev::Payload,
    web::{Data, Path},
};
use futures_util::future::LocalBoxFuture;

use super::{clock, problem::Problem, session::Visitor, state::State};
use crate::{
    play::{Code, Gathering, Id, Room, RoomAction, RoomRefusal},
    rules::excerpt,
    store::RoomPress,
};

pub struct StoredRoom {
    pub code: Code,
    pub room: Room,
    pub visitor: Visitor,
    state: Data<State>,
}

impl FromRequest for StoredRoom {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let text = Path::<String>::extract(&request).await.map_err(|_| Problem::NotFound)?;
            Self::find(&request, &text).await
        })
    }
}

impl StoredRoom {
    pub async fn find(request: &HttpRequest, text: &str) -> Result<Self, Problem> {
        let code: Code = text.parse().map_err(|()| Problem::NotACode(excerpt(text)))?;
        let (state, visitor) = (State::of(request).clone(), Visitor::of(request));
        let room = state.store.room(code.id()).await?;
        let belongs = |(room, id): (&Room, Id)| room.is_hosted_by(id) || room.guest(id).is_some();
        let (guesses, address) = (&state.limits.guesses, state.limits.addresses.of(request));
        // A right guess is refused too, or it could be told from the wrong ones.
        if !room.as_ref().zip(visitor.known_id()).is_some_and(belongs)
            && guesses.are_used_up(address, Instant::now())
        {
            return Err(Problem::TooManyGuesses);
        }
        let Some(room) = room else {
            guesses.count_wrong(address, Instant::now());
            return Err(Problem::NoSuchRoom(code));
        };
        Ok(Self { code, room, visitor, state })
    }

    pub async fn gather(&self) -> Result<Gathering, Problem> {
        Ok(self.state.store.gather(self.room.clone(), self.visitor.id()).await?)
    }

    /// Carries out an action, and says why if it was refused.
    pub async fn change(&mut self, action: RoomAction) -> Result<Option<RoomRefusal>, Problem> {
        let press = RoomPress { visitor: self.visitor.id(), action, at: clock::now() };
        let changed = self.state.store.change_room(self.code.id(), press).await?;
        let (gathering, refusal) = changed.ok_or(Problem::NoSuchRoom(self.code))?;
        self.room = gathering.room;
        Ok(refusal)
    }
}
