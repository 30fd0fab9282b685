//! Everything that changes a room's row: its pages' forms, its private links, and signs of life.

use super::{Label, Room, RoomAction, RoomForm, RoomRefusal, UNUSED_DAYS};
use crate::play::{
    Badge, Id, Row,
    matchmaking::{Archive, MatchFilter, Matches, Matchmaker, Request},
    online::Visit,
};

/// A year, even a leap year.
const USED_DAYS: u64 = 366;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomRequest {
    Form(RoomForm),
    SaveLabels(Vec<(Badge, Label)>),
    /// These two hold the secret of a link.
    TakeHost(Id),
    TakeBadge(Id),
    /// These guests have a page of the room open.
    Seen(Vec<Id>),
    /// One of its games has a result. A new version tells the pages that show the standings.
    GameEnded,
    /// The guest with this badge has opened their game of this round.
    GameOpened {
        badge: Badge,
        tournament: usize,
        round: usize,
    },
}

impl Matchmaker for Room {
    type Action = RoomRequest;
    type Outcome = Result<(), RoomRefusal>;

    fn id(&self) -> Id {
        self.code.id()
    }

    fn version(&self) -> u64 {
        self.version
    }

    fn days_kept(&self) -> u64 {
        if self.has_had_round() { USED_DAYS } else { UNUSED_DAYS }
    }

    fn at(&self, now: u64) -> Option<Self> {
        (!self.newly_away(now).is_empty()).then(|| {
            let mut room = self.clone();
            room.note_who_is_away(now);
            room
        })
    }

    fn concerns(&self, before: &Self) -> Vec<Id> {
        let changed = |room: &Self, other: &Self| -> Vec<Id> {
            let is_concerned = |guest| room.stage != other.stage || !other.guests.contains(guest);
            room.attending().filter(|&guest| is_concerned(guest)).map(|guest| guest.id).collect()
        };
        // Whoever has just gone, or has lost their badge, is told too.
        let (mut visitors, earlier) = (changed(self, before), changed(before, self));
        visitors.extend(Vec::from_iter(earlier.into_iter().filter(|id| !visitors.contains(id))));
        visitors
    }

    /// A class enters all at once, and that need not lock the games of a round.
    fn matches_needed(&self, requests: &[Request<RoomRequest>]) -> MatchFilter {
        let needs_matches = |request: &Request<RoomRequest>| match request.action {
            RoomRequest::Form(RoomForm { action: RoomAction::Enter, .. }) => {
                self.guest(request.visitor).is_some_and(|guest| !guest.is_here())
            }
            RoomRequest::Form(_) | RoomRequest::TakeHost(_) | RoomRequest::TakeBadge(_) => true,
            RoomRequest::SaveLabels(_)
            | RoomRequest::Seen(_)
            | RoomRequest::GameEnded
            | RoomRequest::GameOpened { .. } => false,
        };
        let is_needed = requests.iter().any(needs_matches);
        MatchFilter::WithIds(if is_needed { self.match_ids() } else { Vec::new() })
    }

    fn apply(&mut self, matches: &mut Matches, request: &Request<RoomRequest>) -> Self::Outcome {
        let before = self.clone();
        self.note_who_is_away(request.now);
        let outcome = self.serve(matches, request);
        if *self != before || request.action == RoomRequest::GameEnded {
            self.version += 1;
        }
        outcome
    }

    fn take_archives(&mut self) -> Vec<Archive> {
        let archive = |room: Self| Archive {
            number: room.tournament,
            summary: room.summary(&Matches::default()).to_row(),
            record: room.to_row(),
        };
        self.to_archive.drain(..).map(archive).collect()
    }
}

impl Room {
    fn serve(
        &mut self,
        matches: &mut Matches,
        request: &Request<RoomRequest>,
    ) -> Result<(), RoomRefusal> {
        let Request { visitor, now, ref action } = *request;
        match *action {
            RoomRequest::Form(form) => {
                self.check(matches, Visit::new(visitor, now), form)?;
                self.carry_out(matches, visitor, form, now);
                if form.action == RoomAction::Enter {
                    self.note_sign(visitor, now);
                }
            }
            RoomRequest::SaveLabels(_) if !self.is_host(visitor) => {
                return Err(RoomRefusal::OnlyHost);
            }
            RoomRequest::SaveLabels(ref labels) => {
                for (badge, label) in labels {
                    self.with_badge_mut(*badge)
                        .into_iter()
                        .for_each(|guest| guest.label = label.clone());
                }
            }
            RoomRequest::TakeHost(key) => {
                self.check_host_key(key)?;
                self.add_host(matches, visitor);
            }
            RoomRequest::TakeBadge(key) => {
                self.take_badge(matches, self.check_badge_key(visitor, key)?, visitor, key);
                self.note_sign(visitor, now);
            }
            RoomRequest::Seen(ref guests) => {
                guests.iter().for_each(|&guest| self.note_sign(guest, now))
            }
            RoomRequest::GameEnded => {}
            RoomRequest::GameOpened { badge, tournament, round } => {
                let is_current = (tournament, round) == (self.tournament, self.round);
                if let Some(guest) =
                    self.with_badge_mut(badge).filter(|guest| is_current && guest.is_awaited)
                {
                    (guest.is_awaited, guest.seen_at) = (false, Some(now));
                }
            }
        }
        Ok(())
    }
}
