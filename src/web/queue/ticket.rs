//! A visitor's ticket in a queue. Each look at it shows that they are still there.

use crate::{
    play::{
        Preset,
        matchmaking::{Matchmaker, Request},
        queue::{Look, Queue, QueueAction, QueueStatus},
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
    let action = QueueAction::Join(look(state, game, PAGE_LEASE_MS));
    // Only a queue that has no row leaves one who joins it outside.
    if change(state, visitor, game, action).await? == QueueStatus::NotWaiting {
        state.store.queues.create(&Queue::new(game)).await?;
        change(state, visitor, game, action).await?;
    }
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

/// Tries it on a copy first, since most looks change nothing and so need no write.
pub async fn stay(
    state: &State,
    visitor: &Visitor,
    game: Preset,
    lease: u64,
) -> Result<QueueStatus, Problem> {
    let (store, queue_id) = (&state.store, Queue::id_for(game));
    let Some(queue) = store.queues.load(queue_id).await? else {
        return Ok(QueueStatus::NotWaiting);
    };
    let action = QueueAction::Stay(look(state, game, lease));
    let request = Request { visitor: visitor.id(), action, now: state.clock.now() };
    let mut matches = store.load_matches(&queue.matches_needed(&[request])).await?;
    let mut copy = queue.clone();
    let mut status = copy.apply(&mut matches, &request);
    if copy != queue {
        status = change(state, visitor, game, action).await?;
    }
    if status == QueueStatus::Waiting {
        store.presence.note(queue_id, request.visitor, request.now + lease);
    }
    Ok(status)
}

fn look(state: &State, game: Preset, lease: u64) -> Look {
    Look { lease, also_present: state.store.presence.at(Queue::id_for(game), state.clock.now()) }
}

async fn change(
    state: &State,
    visitor: &Visitor,
    game: Preset,
    action: QueueAction,
) -> Result<QueueStatus, Problem> {
    let request = Request { visitor: visitor.id(), action, now: state.clock.now() };
    let changed = state.store.queues.change(Queue::id_for(game), request).await?;
    Ok(changed.map_or(QueueStatus::NotWaiting, |(_, status)| status))
}
