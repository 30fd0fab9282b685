//! Finds the online games that await a visitor, for the front page, which must not depend on them.

use std::time::Duration;

use crate::{
    play::Id,
    web::{session::Visitor, state::State},
};

const PATIENCE: Duration = Duration::from_millis(250);

pub async fn games_for(state: &State, visitor: &Visitor) -> Vec<Id> {
    if !visitor.may_have_matches() {
        return Vec::new();
    }
    let id = visitor.id();
    let Ok(Ok(matches)) = tokio::time::timeout(PATIENCE, state.store.matches_of(id)).await else {
        return Vec::new();
    };
    if matches.is_empty() {
        visitor.note_no_matches();
    }
    matches.iter().filter(|listing| listing.current.awaits(id)).map(|listing| listing.id).collect()
}
