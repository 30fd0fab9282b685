//! A visitor's ticket in a queue. Each look at it shows that they are still there.

use crate::{
    play::{
        Id, Keyword, Preset,
        matchmaking::{Matchmaker, Request},
        queue::{Look, Queue, QueueAction, QueueStatus},
    },
    web::http::{Problem, State, Visitor},
};

/// How long a look counts for: a plain page's outlasts a long poll, and a script's four of its own polls.
pub const PAGE_LEASE_MS: u64 = 30_000;
pub const SCRIPT_LEASE_MS: u64 = 8_000;

/// How a visitor's wait stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wait {
    pub status: QueueStatus,
    /// While they wait: a game for which somebody else does.
    pub other_game: Option<Preset>,
}

impl Wait {
    pub const NONE: Self = Self { status: QueueStatus::NotWaiting, other_game: None };
}

/// `how` is [`QueueAction::Join`] or [`QueueAction::Return`].
pub async fn join(
    state: &State,
    visitor: &Visitor,
    game: Preset,
    how: fn(Look) -> QueueAction,
) -> Result<(), Problem> {
    if visitor.queue() != Some(game) {
        leave_any(state, visitor).await?;
    }
    let action = how(look(state, game, PAGE_LEASE_MS));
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
) -> Result<Wait, Problem> {
    let (store, now) = (&state.store, state.clock.now());
    let ids: Vec<Id> = Preset::ALL.iter().copied().map(Queue::id_for).collect();
    let queues: Vec<Queue> = store.queues.load_all(&ids).await?;
    let Some(queue) = queues.iter().find(|queue| queue.game() == game) else {
        return Ok(Wait::NONE);
    };
    let is_waited_for = |other: &&Queue| {
        other.game() != game
            && other.has_other_than(visitor.id(), now, store.presence.at(other.id(), now))
    };
    let other_game =
        queues.iter().filter(is_waited_for).map(Queue::game).min_by_key(|game| game.word());
    let action =
        QueueAction::Stay(Look { is_watched: other_game.is_some(), ..look(state, game, lease) });
    let request = Request { visitor: visitor.id(), action, now };
    let mut matches = store.load_matches(&queue.matches_needed(&[request])).await?;
    let mut copy = queue.clone();
    let mut status = copy.apply(&mut matches, &request);
    if copy != *queue {
        status = change(state, visitor, game, action).await?;
    }
    let is_waiting = status == QueueStatus::Waiting;
    if is_waiting {
        store.presence.note(queue.id(), request.visitor, now + lease);
    }
    Ok(Wait { status, other_game: other_game.filter(|_| is_waiting) })
}

fn look(state: &State, game: Preset, lease: u64) -> Look {
    let also_present = state.store.presence.at(Queue::id_for(game), state.clock.now());
    Look { lease, also_present, is_watched: false }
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
