//! The public queue for one game, which pairs any two visitors who are there.
//!
//! It holds only those who have no game yet. A pairing is found from the players' matches, so no
//! rush of newcomers can make the queue forget one.
//!
//! One who waits alone changes nothing by looking, so their stored lease runs out. It is renewed only
//! when somebody else might need it: after the queue has changed, while others hold tickets,
//! or while somebody waits for another game and is to be told of them.

use serde::{Deserialize, Serialize};

use super::{
    Id, Keyword, Preset,
    matchmaking::{MatchFilter, Matches, Matchmaker, Request},
    online::{OnlineMatch, Pairing, TurnTimer, Visit},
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
    /// They can be paired until then.
    present_until: u64,
    /// The queue's version when that was last set.
    #[serde(default)]
    renewed_at_version: u64,
    /// Kept after they stop waiting, so that a game which they gave up on is not offered again.
    #[serde(default)]
    is_cancelled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueAction {
    Join(Look),
    /// Joins at the head, after a game that was called off.
    Return(Look),
    Stay(Look),
    Leave,
}

/// A sign that a visitor is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// How long they count as present, in milliseconds.
    pub lease: u64,
    /// Whether somebody waits for another game. They are told only of a stored lease.
    pub is_watched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    fn is_waiting(&self, now: u64) -> bool {
        !self.is_cancelled && self.is_remembered(now)
    }
}

impl Queue {
    pub fn new(game: Preset) -> Self {
        Self { version: 1, game, tickets: Vec::new() }
    }

    pub fn id_for(game: Preset) -> Id {
        Id::derived(&["queue", game.word()])
    }

    pub fn game(&self) -> Preset {
        self.game
    }

    /// The first but this visitor who is there and waiting.
    pub fn first_present(&self, except: Id, now: u64) -> Option<Id> {
        let present = self.others(except, now).find(|ticket| ticket.present_until > now);
        present.map(|ticket| ticket.visitor)
    }

    /// When a waiting visitor has to look again, unless a queue changes first.
    pub fn next_look_at(&self, visitor: Id, now: u64, look: Look) -> Option<u64> {
        let until = self.ticket_of(visitor, now)?.present_until;
        Some(if look.is_watched { until - look.lease / 2 } else { until + FORGOTTEN_AFTER_MS / 2 })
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
        self.tickets.push(Ticket {
            visitor,
            present_until: now,
            renewed_at_version: 0,
            is_cancelled: false,
        });
        self.version += 1;
    }

    /// Pairs a waiting visitor with the first other who is present, or else keeps their place.
    fn pair_or_stay(&mut self, matches: &mut Matches, visitor: Id, now: u64, look: Look) {
        let Some(opponent) = self.first_present(visitor, now) else {
            return self.renew_if_needed(visitor, now, look);
        };
        let pairing = Pairing::Strangers { paired_at: now, timer: TurnTimer::started(now) };
        matches.add(OnlineMatch::paired(self.game.rules(), [opponent, visitor].map(Some), pairing));
        self.tickets.retain(|ticket| ticket.visitor != opponent && ticket.visitor != visitor);
        self.version += 1;
    }

    fn others(&self, visitor: Id, now: u64) -> impl Iterator<Item = &Ticket> {
        self.tickets
            .iter()
            .filter(move |ticket| ticket.visitor != visitor && ticket.is_waiting(now))
    }

    fn renew_if_needed(&mut self, visitor: Id, now: u64, look: Look) {
        let Some(&ticket) = self.ticket_of(visitor, now) else { return };
        let until = now.saturating_add(look.lease);
        let is_new = ticket.renewed_at_version == 0;
        let is_shortened = until < ticket.present_until;
        let may_be_needed =
            ticket.renewed_at_version != self.version && self.others(visitor, now).next().is_some();
        let is_due = self.next_look_at(visitor, now, look).is_some_and(|due| due <= now);
        if is_new || is_shortened || may_be_needed || is_due {
            // A visitor who comes back is news to the others.
            self.version += u64::from(!is_new && ticket.present_until <= now);
            let version = self.version;
            self.update(visitor, |ticket| {
                (ticket.present_until, ticket.renewed_at_version) = (until, version);
            });
        }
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

    /// Those who wait watch the queue itself, and a pairing is a change to a match.
    fn days_kept(&self) -> u64 {
        1
    }

    fn concerns(&self, _: &Self) -> Vec<Id> {
        Vec::new()
    }

    fn matches_needed(&self, requests: &[Request<QueueAction>]) -> MatchFilter {
        let earliest = requests.iter().map(|request| request.now).min().unwrap_or_default();
        MatchFilter::OfPlayers {
            players: requests.iter().map(|request| request.visitor).collect(),
            changed_since: earliest.saturating_sub(FORGOTTEN_AFTER_MS),
        }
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
            QueueAction::Join(_) | QueueAction::Return(_) if is_just_paired => {}
            QueueAction::Join(look) | QueueAction::Return(look) => {
                for (_, online) in &mut matches.0 {
                    online.drop_offer(Visit::new(visitor, now));
                }
                self.enqueue(visitor, now);
                self.tickets.rotate_right(usize::from(action == QueueAction::Return(look)));
                self.pair_or_stay(matches, visitor, now, look);
            }
            QueueAction::Stay(_) | QueueAction::Leave if status != QueueStatus::Waiting => {}
            QueueAction::Stay(look) => self.pair_or_stay(matches, visitor, now, look),
            QueueAction::Leave => {
                self.update(visitor, |ticket| ticket.is_cancelled = true);
                self.version += 1;
            }
        }
        self.status_of(visitor, matches, now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOOK: Look = Look { lease: 8_000, is_watched: false };

    fn ask(queue: &mut Queue, visitor: Id, action: QueueAction, second: u64) -> QueueStatus {
        queue.apply(&mut Matches::default(), &Request { visitor, action, now: second * 1000 })
    }

    #[test]
    fn ten_minutes_of_waiting_beside_one_who_has_gone_change_the_row_twice_at_most() {
        let (mut queue, [gone, visitor]) =
            (Queue::new(Preset::Three), [(); 2].map(|()| Id::random()));
        ask(&mut queue, gone, QueueAction::Join(LOOK), 0);
        ask(&mut queue, visitor, QueueAction::Join(LOOK), 10);
        let changes = (12..610).step_by(2).filter(|&second| {
            let before = queue.clone();
            assert_eq!(
                ask(&mut queue, visitor, QueueAction::Stay(LOOK), second),
                QueueStatus::Waiting
            );
            queue != before
        });
        assert!(changes.count() <= 2);
    }

    #[test]
    fn one_who_returns_goes_to_the_head() {
        let (mut queue, [away, back]) = (Queue::new(Preset::Three), [(); 2].map(|()| Id::random()));
        ask(&mut queue, away, QueueAction::Join(LOOK), 0);
        ask(&mut queue, back, QueueAction::Return(LOOK), 60);
        assert_eq!(Vec::from_iter(queue.tickets.iter().map(|ticket| ticket.visitor)), [back, away]);
    }

    #[test]
    fn two_whose_stored_leases_have_run_out_find_each_other() {
        let (mut queue, [first, second]) =
            (Queue::new(Preset::Three), [(); 2].map(|()| Id::random()));
        ask(&mut queue, first, QueueAction::Join(LOOK), 0);
        ask(&mut queue, second, QueueAction::Join(LOOK), 60);
        assert_eq!(ask(&mut queue, first, QueueAction::Stay(LOOK), 120), QueueStatus::Waiting);
        let status = ask(&mut queue, second, QueueAction::Stay(LOOK), 122);
        assert!(matches!(status, QueueStatus::Paired(_)));
    }
}
