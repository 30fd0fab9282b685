//! The public queue for one game, which pairs any two visitors who are there.
//!
//! It holds only those who have no game yet. A pairing is found from the players' matches, so no
//! rush of newcomers can make the queue forget one.

use serde::{Deserialize, Serialize};

use super::{
    Id, Keyword, Preset,
    matchmaking::{MatchFilter, Matches, Matchmaker, Request},
    online::{OnlineMatch, Pairing, TurnTimer},
};

/// Those who are away keep their tickets for a while. These bound how many, and for how long.
const MAX_TICKETS: usize = 256;
const FORGOTTEN_AFTER_MS: u64 = 10 * 60 * 1000;
/// How long after a pairing a press of Find is taken for a repeat, and not as giving up on that opponent.
const JUST_PAIRED_MS: u64 = 60_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queue {
    version: u64,
    game: Preset,
    /// In the order in which their holders came.
    tickets: Vec<Ticket>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Ticket {
    visitor: Id,
    /// They can be paired until then. Asking again extends it.
    present_until: u64,
    /// Kept after they stop waiting, so that a game which they gave up on is not offered again.
    #[serde(default)]
    is_cancelled: bool,
}

/// A lease is how long the visitor counts as present, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueAction {
    Join { lease: u64 },
    Stay { lease: u64 },
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueStatus {
    NotWaiting,
    Waiting,
    /// Until that game is over.
    Paired(Id),
}

impl Ticket {
    fn is_remembered(&self, now: u64) -> bool {
        self.present_until.saturating_add(FORGOTTEN_AFTER_MS) > now
    }

    fn can_be_paired(&self, now: u64) -> bool {
        !self.is_cancelled && self.present_until > now
    }
}

impl Queue {
    /// The games that have one.
    pub const GAMES: [Preset; 3] = [Preset::Three, Preset::Ultimate, Preset::Gomoku];

    pub fn new(game: Preset) -> Self {
        Self { version: 1, game, tickets: Vec::new() }
    }

    pub fn id_for(game: Preset) -> Id {
        Id::derived(&["queue", game.word()])
    }

    /// The matches among which `status_of` can find these visitors' pairings.
    pub fn recent_matches_of(players: Vec<Id>, now: u64) -> MatchFilter {
        MatchFilter::OfPlayers { players, changed_since: now.saturating_sub(FORGOTTEN_AFTER_MS) }
    }

    pub fn status_of(&self, visitor: Id, matches: &Matches, now: u64) -> QueueStatus {
        match (self.ticket_of(visitor, now), self.pairing_of(visitor, matches, now)) {
            (Some(ticket), _) if !ticket.is_cancelled => QueueStatus::Waiting,
            (None, Some((id, _))) => QueueStatus::Paired(id),
            _ => QueueStatus::NotWaiting,
        }
    }

    fn ticket_of(&self, visitor: Id, now: u64) -> Option<&Ticket> {
        self.tickets.iter().find(|ticket| ticket.visitor == visitor && ticket.is_remembered(now))
    }

    /// The visitor's latest game from this queue and when it was made, unless it is over or old.
    fn pairing_of(&self, visitor: Id, matches: &Matches, now: u64) -> Option<(Id, u64)> {
        let from_here = matches.0.iter().filter_map(|(id, online)| {
            let Pairing::Strangers { paired_at, .. } = online.pairing? else { return None };
            let is_theirs = online.seats.side_of(visitor).is_some()
                && online.current.settings().rules == self.game.rules();
            is_theirs.then_some((*id, online, paired_at))
        });
        let (id, online, paired_at) = from_here.max_by_key(|&(.., paired_at)| paired_at)?;
        let is_recent = paired_at.saturating_add(FORGOTTEN_AFTER_MS) > now;
        (is_recent && online.current.outcome().is_none()).then_some((id, paired_at))
    }

    /// Puts a visitor at the end of the queue.
    fn enqueue(&mut self, visitor: Id, now: u64) {
        self.tickets.retain(|ticket| ticket.visitor != visitor && ticket.is_remembered(now));
        self.tickets.drain(..self.tickets.len().saturating_sub(MAX_TICKETS - 1));
        self.tickets.push(Ticket { visitor, present_until: now, is_cancelled: false });
        self.version += 1;
    }

    /// Pairs a waiting visitor with the first other who is present, or else extends their lease.
    fn pair_or_stay(&mut self, matches: &mut Matches, visitor: Id, now: u64, lease: u64) {
        let is_opponent = |ticket: &&Ticket| ticket.visitor != visitor && ticket.can_be_paired(now);
        let Some(opponent) = self.tickets.iter().find(is_opponent).map(|ticket| ticket.visitor)
        else {
            return self.update(visitor, |ticket| ticket.present_until = now.saturating_add(lease));
        };
        let pairing = Pairing::Strangers { paired_at: now, timer: TurnTimer::started(now) };
        matches.add(OnlineMatch::paired(self.game.rules(), [opponent, visitor].map(Some), pairing));
        self.tickets.retain(|ticket| ticket.visitor != opponent && ticket.visitor != visitor);
        self.version += 1;
    }

    fn update(&mut self, visitor: Id, change: impl FnMut(&mut Ticket)) {
        self.tickets.iter_mut().filter(|ticket| ticket.visitor == visitor).for_each(change);
    }
}

impl Matchmaker for Queue {
    type Action = QueueAction;
    type Outcome = QueueStatus;

    fn id(&self) -> Id {
        Self::id_for(self.game)
    }

    fn version(&self) -> u64 {
        self.version
    }

    fn matches_needed(&self, requests: &[Request<QueueAction>]) -> MatchFilter {
        let earliest = requests.iter().map(|request| request.now).min().unwrap_or_default();
        Self::recent_matches_of(requests.iter().map(|request| request.visitor).collect(), earliest)
    }

    fn apply(&mut self, matches: &mut Matches, request: &Request<QueueAction>) -> QueueStatus {
        let Request { visitor, action, now } = *request;
        let status = self.status_of(visitor, matches, now);
        let is_just_paired = matches!(status, QueueStatus::Paired(_))
            && self
                .pairing_of(visitor, matches, now)
                .is_some_and(|(_, paired_at)| paired_at.saturating_add(JUST_PAIRED_MS) > now);
        match action {
            // A second press must not leave the opponent that the first one found.
            QueueAction::Join { .. } if is_just_paired => {}
            QueueAction::Join { lease } => {
                self.enqueue(visitor, now);
                self.pair_or_stay(matches, visitor, now, lease);
            }
            QueueAction::Stay { .. } | QueueAction::Leave if status != QueueStatus::Waiting => {}
            QueueAction::Stay { lease } => self.pair_or_stay(matches, visitor, now, lease),
            QueueAction::Leave => {
                self.update(visitor, |ticket| ticket.is_cancelled = true);
                self.version += 1;
            }
        }
        self.status_of(visitor, matches, now)
    }
}
