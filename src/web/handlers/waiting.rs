//! Finds what awaits a visitor online, for their own game's page, which must not depend on it.

use std::time::Duration;

use tokio::time::timeout;

use super::queue;
use crate::{
    play::{Id, Place, Preset},
    web::{session::Visitor, state::State, view::Awaiting},
};

const PATIENCE: Duration = Duration::from_millis(250);

pub async fn of(state: &State, visitor: &Visitor) -> Awaiting {
    let queue = place_in_queue(state, visitor).await;
    Awaiting { games: games(state, visitor).await, queue }
}

pub async fn place_in_queue(state: &State, visitor: &Visitor) -> Option<(Preset, Place)> {
    let game = visitor.queue()?;
    let place = timeout(PATIENCE, queue::stay(state, visitor, game, queue::PAGE_LEASE)).await;
    let place = place.ok().and_then(Result::ok).unwrap_or(Place::Waiting);
    if place == Place::Outside {
        visitor.note_queue(None);
    }
    Some((game, place))
}

async fn games(state: &State, visitor: &Visitor) -> Vec<Id> {
    if !visitor.may_have_matches() {
        return Vec::new();
    }
    let id = visitor.id();
    let Ok(Ok(matches)) = timeout(PATIENCE, state.store.matches_of(id)).await else {
        return Vec::new();
    };
    if matches.is_empty() {
        visitor.note_no_matches();
    }
    matches.iter().filter(|listing| listing.current.awaits(id)).map(|listing| listing.id).collect()
}
