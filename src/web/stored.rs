//! The match that an address names: in the visitor's cookie, or in the database.

use std::future::{Ready, ready};

use actix_web::{FromRequest, HttpRequest, dev::Payload, web::Data};
use futures_util::future::LocalBoxFuture;

use super::{clock::now, press::Press, problem::Problem, session::Visitor, state::State};
use crate::{
    play::{Action, Id, Match, Venue, Visit},
    store::Store,
};

/// The id in the address of an online game.
pub struct GameId(pub Id);

impl GameId {
    fn of(request: &HttpRequest) -> Result<Option<Id>, Problem> {
        request.match_info().get("id").map(str::parse).transpose().map_err(|()| Problem::NoSuchGame)
    }
}

impl FromRequest for GameId {
    type Error = Problem;
    type Future = Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::of(request).and_then(|id| id.map(Self).ok_or(Problem::NoSuchGame)))
    }
}

pub struct StoredMatch {
    pub venue: Venue,
    /// The version that is stored.
    version: u64,
    /// Whether the cookie could not be read, so that this is a new match.
    is_lost: bool,
    pub visitor: Visitor,
    state: Data<State>,
}

impl FromRequest for StoredMatch {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let (id, visitor) = (GameId::of(request), Visitor::of(request));
        let state = State::of(request).clone();
        Box::pin(async move { Self::load(id?, visitor, state).await })
    }
}

impl StoredMatch {
    async fn load(id: Option<Id>, visitor: Visitor, state: Data<State>) -> Result<Self, Problem> {
        let found = match id {
            Some(id) => {
                let current = online_match(&state.store, id).await?;
                Some(online_venue(id, current, &visitor))
            }
            None => visitor.play().map(Venue::local),
        };
        let is_lost = found.is_none();
        let venue = found.unwrap_or_else(|| Venue::local(visitor.welcome()));
        Ok(Self { version: venue.current().version(), venue, is_lost, visitor, state })
    }

    /// Shows the board that a form was drawn on, or else the match as it is now.
    pub fn look(&mut self, press: &Press) {
        let _ = self.venue.catch_up(press.version, press.setup.as_ref(), now());
    }

    /// Carries out a press, in memory only.
    pub fn apply(&mut self, press: &Press) -> Result<(), Problem> {
        let (setup, now) = (press.setup.as_ref(), now());
        match (self.venue.catch_up(press.version, setup, now), &press.action) {
            (Ok(()), _) => {}
            (Err(_), Ok(action)) if self.venue.is_repeat(press.version, setup, *action) => {
                return Ok(());
            }
            (Err(_), Ok(action)) if self.venue.still_means(press.version, *action) => {}
            (Err(_), _) if self.is_lost => return Err(Problem::LostGame),
            (Err(stale), _) => return Err(stale.into()),
        }
        let action = press.action.clone()?;
        self.venue.apply(action, now)?;
        if matches!(action, Action::Join | Action::Claim | Action::AskSeat(_)) {
            self.visitor.note_match();
            self.visitor.renew();
        }
        Ok(())
    }

    /// Keeps any change. If another request got there first, it takes that match and says no.
    pub async fn save(&mut self) -> Result<bool, Problem> {
        if self.venue.current().version() == self.version {
            return Ok(true);
        }
        match &mut self.venue {
            Venue::Local { play, proposal } => {
                self.visitor.save(play);
                *proposal = None;
            }
            Venue::Online { id, current, .. } => {
                if !self.state.store.save(*id, current).await? {
                    let newer = online_match(&self.state.store, *id).await?;
                    self.version = newer.version();
                    self.venue = online_venue(*id, newer, &self.visitor);
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

fn online_venue(id: Id, current: Match, visitor: &Visitor) -> Venue {
    // Another tab's reply may have brought back a cookie from before they sat down.
    if current.seats().is_some_and(|seats| seats.side_of(visitor.id()).is_some()) {
        visitor.note_match();
    }
    let key_to =
        current.seats().zip(visitor.seat_key()).and_then(|(seats, key)| seats.opened_by(id, key));
    Venue::Online { id, current, visit: Visit { id: visitor.id(), at: now(), key_to } }
}

pub async fn online_match(store: &Store, id: Id) -> Result<Match, Problem> {
    store.load(id).await?.ok_or(Problem::NoSuchGame)
}
