//! The online match that a URL names, between the database and the reply.

use std::future::{Ready, ready};

use actix_web::{FromRequest, HttpRequest, dev::Payload, web::Data};
use futures_util::future::LocalBoxFuture;

use crate::{
    play::{
        Id,
        online::{OnlineAction, OnlineMatch, Visit},
    },
    store::Store,
    web::{
        game::GameForm,
        http::{Problem, State, Visitor},
        i18n::Words,
    },
};

/// The id in the URL of an online game.
pub struct GameId(pub Id);

impl GameId {
    fn of(request: &HttpRequest) -> Result<Id, Problem> {
        request.match_info().get("id").and_then(|id| id.parse().ok()).ok_or(Problem::NoSuchGame)
    }
}

impl FromRequest for GameId {
    type Error = Problem;
    type Future = Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::of(request).map(Self))
    }
}

pub struct OnlineGame {
    pub id: Id,
    pub online: OnlineMatch,
    pub visit: Visit,
    saved_version: u64,
    visitor: Visitor,
    state: Data<State>,
}

impl FromRequest for OnlineGame {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let (id, visitor) = (GameId::of(request), Visitor::of(request));
        let state = State::of(request).clone();
        Box::pin(async move { Self::load(id?, visitor, state).await })
    }
}

impl OnlineGame {
    async fn load(id: Id, visitor: Visitor, state: Data<State>) -> Result<Self, Problem> {
        let online = find_match(&state.store, id).await?;
        // Another tab's reply may have brought back a cookie from before they sat down.
        if online.seats.side_of(visitor.id()).is_some() {
            visitor.note_match();
        } else if online.current.score().games() > 0 {
            visitor.note_watched(id);
        }
        let claimable_seat = visitor.seat_key().and_then(|key| online.seats.opened_by(id, key));
        let visit = Visit { visitor: visitor.id(), now: state.clock.now(), claimable_seat };
        Ok(Self { id, saved_version: online.version(), online, visit, visitor, state })
    }

    pub async fn reload(self) -> Result<Self, Problem> {
        Self::load(self.id, self.visitor, self.state).await
    }

    /// Carries out what a form asks for, in memory only.
    pub fn apply(&mut self, words: Words, form: &GameForm) -> Result<(), Problem> {
        let action: Result<OnlineAction, Problem> = form.action(words, words.only_local());
        if form.version != self.online.version() {
            match action {
                Ok(action) if self.online.is_repeat(form.version, self.visit.visitor, action) => {
                    return Ok(());
                }
                Ok(action) if self.online.is_still_valid(form.version, action) => {}
                _ => return Err(Problem::StaleForm),
            }
        }
        let action = action?;
        self.online.apply(self.visit, action).map_err(|why| words.online_refusal(why))?;
        if matches!(action, OnlineAction::Join | OnlineAction::ClaimSeat | OnlineAction::AskSeat(_))
        {
            self.visitor.note_match();
            self.visitor.renew();
        }
        Ok(())
    }

    /// Stores any change. Says no if another request has changed the match meanwhile.
    pub async fn save(&self) -> Result<bool, Problem> {
        let is_unchanged = self.online.version() == self.saved_version;
        Ok(is_unchanged || self.state.store.save(self.id, &self.online).await?)
    }
}

pub async fn find_match(store: &Store, id: Id) -> Result<OnlineMatch, Problem> {
    store.load(id).await?.ok_or(Problem::NoSuchGame)
}
