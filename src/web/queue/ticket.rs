//! A visitor's ticket in a queue. Each look at it shows that they are still there.

use crate::{
    play::{
        Id, Keyword, Preset,
        matchmaking::{Matches, Matchmaker, Request},
        queue::{Look, Queue, QueueAction, QueueStatus},
    },
    store::StoreError,
    web::http::{Problem, State, Visitor, stamp},
};

/// How long a look counts for: a plain page's outlasts a long poll. A script looks again whenever it is asked to.
pub const PAGE_LEASE_MS: u64 = 30_000;
pub const SCRIPT_LEASE_MS: u64 = 8_000;

/// How a visitor's wait stands.
#[derive(Clone, Copy)]
pub struct Wait {
    pub status: QueueStatus,
    /// While they wait: a game for which somebody else does.
    pub other_game: Option<Preset>,
    /// Whether a look would pair them or renew their lease, and else when it will.
    pub is_look_due: bool,
    pub next_look_at: Option<u64>,
}

impl Wait {
    pub const NONE: Self = Self::settled(QueueStatus::NotWaiting);

    const fn settled(status: QueueStatus) -> Self {
        Self { status, other_game: None, is_look_due: false, next_look_at: None }
    }

    pub fn stamp(self) -> u64 {
        stamp((self.status, self.other_game.map(Preset::word)))
    }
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
    let action = how(Look { lease: PAGE_LEASE_MS, is_watched: false });
    // Only a queue that has no row leaves one who joins it outside.
    if change(state, visitor.id(), game, action).await? == QueueStatus::NotWaiting {
        state.store.queues.create(&Queue::new(game)).await?;
        change(state, visitor.id(), game, action).await?;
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
    Ok(change(state, visitor.id(), game, QueueAction::Leave).await?)
}

/// Takes a visitor out of whichever queue they are waiting in.
pub async fn leave_any(state: &State, visitor: &Visitor) -> Result<QueueStatus, Problem> {
    let Some(game) = visitor.queue() else { return Ok(QueueStatus::NotWaiting) };
    leave(state, visitor, game).await
}

/// A look at the queue. Most change nothing, and so need no write.
pub async fn stay(
    state: &State,
    visitor: Id,
    game: Preset,
    lease: u64,
) -> Result<Wait, StoreError> {
    let wait = peek(state, visitor, game, lease).await?;
    if !wait.is_look_due {
        return Ok(wait);
    }
    let look = Look { lease, is_watched: wait.other_game.is_some() };
    change(state, visitor, game, QueueAction::Stay(look)).await?;
    peek(state, visitor, game, lease).await
}

/// Tries a look on a copy.
pub async fn peek(
    state: &State,
    visitor: Id,
    game: Preset,
    lease: u64,
) -> Result<Wait, StoreError> {
    let queues = state
        .store
        .queues
        .load_all(Preset::ALL.iter().copied().map(Queue::id_for).collect())
        .await?;
    let Some(queue) = queues.iter().find(|queue| queue.game() == game) else {
        return Ok(Wait::NONE);
    };
    // Read second, so that a pairing which has just taken their ticket is among them.
    let listed = state.store.live_matches_of(visitor).await?;
    let mut matches = Matches(listed.into_iter().map(|it| (it.id, it.online)).collect());
    let now = state.clock.now();
    let status = queue.status_of(visitor, &matches, now);
    if status != QueueStatus::Waiting {
        return Ok(Wait::settled(status));
    }
    let waited_for =
        queues.iter().filter(|it| it.game() != game && it.first_present(visitor, now).is_some());
    let other_game = waited_for.map(|other| other.game()).min_by_key(|game| game.word());
    let (look, mut copy) = (Look { lease, is_watched: other_game.is_some() }, Queue::clone(queue));
    copy.apply(&mut matches, &Request { visitor, action: QueueAction::Stay(look), now });
    let next_look_at = queue.next_look_at(visitor, now, look);
    Ok(Wait { status, other_game, is_look_due: copy != **queue, next_look_at })
}

async fn change(
    state: &State,
    visitor: Id,
    game: Preset,
    action: QueueAction,
) -> Result<QueueStatus, StoreError> {
    let request = Request { visitor, action, now: state.clock.now() };
    let changed = state.store.queues.change(Queue::id_for(game), request).await?;
    Ok(changed.map_or(QueueStatus::NotWaiting, |(_, status)| status))
}
