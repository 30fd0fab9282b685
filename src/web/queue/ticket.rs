//! A visitor's ticket in a queue. Each look at it shows that they are still there.

use crate::{
    play::{
        Preset,
        matchmaking::Request,
        queue::{Queue, QueueAction, QueueStatus},
    },
    web::http::{Problem, State, Visitor},
};

/// How long a look counts for: a plain page's outlasts a long poll, and a script's four of its own polls.
pub const PAGE_LEASE_MS: u64 = 30_000;
pub(super) const SCRIPT_LEASE_MS: u64 = 8_000;

pub(super) async fn join(state: &State, visitor: &Visitor, game: Preset) -> Result<(), Problem> {
    if visitor.queue() != Some(game) {
        leave_any(state, visitor).await?;
    }
    state.store.create_matchmaker(&Queue::new(game)).await?;
    change(state, visitor, game, QueueAction::Join { lease: PAGE_LEASE_MS }).await?;
    visitor.note_queue(Some(game));
    visitor.note_match();
    visitor.renew();
    Ok(())
}

/// It is too late once they are paired.
pub(super) async fn leave(
    state: &State,
    visitor: &Visitor,
    game: Preset,
) -> Result<QueueStatus, Problem> {
    change(state, visitor, game, QueueAction::Leave).await
}

/// Takes a visitor out of whichever queue they are waiting in.
pub async fn leave_any(state: &State, visitor: &Visitor) -> Result<QueueStatus, Problem> {
    let Some(game) = visitor.queue() else { return Ok(QueueStatus::NotWaiting) };
    leave(state, visitor, game).await
}

/// Only one who is waiting has anything to write.
pub async fn stay(
    state: &State,
    visitor: &Visitor,
    game: Preset,
    lease: u64,
) -> Result<QueueStatus, Problem> {
    let (id, now) = (visitor.id(), state.clock.now());
    let Some(queue) = state.store.load_matchmaker::<Queue>(Queue::id_for(game)).await? else {
        return Ok(QueueStatus::NotWaiting);
    };
    let matches = state.store.load_matches(&Queue::recent_matches_of(vec![id], now)).await?;
    match queue.status_of(id, &matches, now) {
        QueueStatus::Waiting => change(state, visitor, game, QueueAction::Stay { lease }).await,
        status => Ok(status),
    }
}

async fn change(
    state: &State,
    visitor: &Visitor,
    game: Preset,
    action: QueueAction,
) -> Result<QueueStatus, Problem> {
    let request = Request { visitor: visitor.id(), action, now: state.clock.now() };
    let changed = state.store.change_matchmaker::<Queue>(Queue::id_for(game), request).await?;
    Ok(changed.map_or(QueueStatus::NotWaiting, |(_, status)| status))
}
