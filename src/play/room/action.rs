//! What can be asked of a room: each action, who may ask for it, and its effect.

use super::{Guest, MAX_GUESTS, MAX_ROUNDS, Room, Stage, absence::Unfinished};
use crate::play::{
    Badge, Id, Preset,
    action::form_fields,
    matchmaking::{MatchFilter, Matches, Matchmaker, Request},
    online::Attendance,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomAction {
    /// Also brings back a guest who was absent or had left.
    Enter,
    Leave,
    StartRound,
    EndRound,
    EndRoundInDraws,
    ChangeGame(Preset),
    Remove(Badge),
    Readmit(Badge),
    Lock,
    Unlock,
    Close,
    StartAfresh,
}

form_fields!(RoomAction {
    plain: {
        Enter => "enter-room",
        Leave => "leave-room",
        StartRound => "start-round",
        EndRound => "end-round",
        EndRoundInDraws => "end-in-draws",
        Lock => "lock-room",
        Unlock => "unlock-room",
        Close => "close-room",
        StartAfresh => "start-afresh",
    },
    // A field named `remove` would hide the form's method from htmx.
    with_value: { Remove => "guest", Readmit => "readmit", ChangeGame => "preset" },
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomForm {
    pub action: RoomAction,
    /// The latest round when the form was drawn, so that a second press starts or ends no other.
    pub round: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRequest {
    Form(RoomForm),
    /// One of its games has a result. A new version tells the pages that show the standings.
    GameEnded,
    /// The guest with this badge has opened their game of this round.
    GameOpened {
        badge: Badge,
        round: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRefusal {
    Closed,
    Locked,
    Full,
    Removed,
    HostCannotEnter,
    OnlyHost,
    NotAGuest,
    NoGuests,
    AllAbsent,
    RoundIsOn,
    TooManyRounds,
    NoRound,
}

fn refuse_if(is_refused: bool, why: RoomRefusal) -> Result<(), RoomRefusal> {
    if is_refused { Err(why) } else { Ok(()) }
}

impl Room {
    /// The one place that decides who may do what. A page asks it which controls to enable.
    pub fn check(&self, matches: &Matches, visitor: Id, form: RoomForm) -> Result<(), RoomRefusal> {
        let as_host = refuse_if(visitor != self.host, RoomRefusal::OnlyHost);
        let between_rounds = refuse_if(self.unfinished(matches) > 0, RoomRefusal::RoundIsOn);
        let will_play = |guest: &Guest| guest.is_here() && !guest.is_missing(matches);
        match form.action {
            RoomAction::Close | RoomAction::StartAfresh => as_host,
            _ if self.stage == Stage::Closed => Err(RoomRefusal::Closed),
            RoomAction::Enter => self.check_entry(visitor),
            RoomAction::Leave => refuse_if(self.is_removed(visitor), RoomRefusal::Removed)
                .and(refuse_if(self.guest(visitor).is_none(), RoomRefusal::NotAGuest)),
            // It is a second press, and does nothing.
            RoomAction::StartRound if form.round != self.round => as_host,
            RoomAction::StartRound => as_host
                .and(refuse_if(self.members().next().is_none(), RoomRefusal::NoGuests))
                .and(between_rounds)
                .and(refuse_if(self.round >= MAX_ROUNDS, RoomRefusal::TooManyRounds))
                .and(refuse_if(!self.guests.iter().any(will_play), RoomRefusal::AllAbsent)),
            RoomAction::EndRound | RoomAction::EndRoundInDraws => {
                as_host.and(refuse_if(self.round == 0, RoomRefusal::NoRound))
            }
            RoomAction::ChangeGame(_) => as_host.and(between_rounds),
            RoomAction::Readmit(badge) => as_host.and(self.check_place(self.with_badge(badge))),
            RoomAction::Remove(_) | RoomAction::Lock | RoomAction::Unlock => as_host,
        }
    }

    fn check_entry(&self, visitor: Id) -> Result<(), RoomRefusal> {
        refuse_if(self.is_removed(visitor), RoomRefusal::Removed)?;
        if self.guest(visitor).is_none() {
            refuse_if(visitor == self.host, RoomRefusal::HostCannotEnter)?;
            refuse_if(self.is_locked, RoomRefusal::Locked)?;
            refuse_if(self.free_badge().is_none(), RoomRefusal::Full)?;
        }
        self.check_place(self.guest(visitor))
    }

    /// One who has gone needs a place, as a newcomer does.
    fn check_place(&self, guest: Option<&Guest>) -> Result<(), RoomRefusal> {
        let has_place = guest.is_some_and(|guest| guest.attendance.is_member());
        refuse_if(!has_place && self.members().count() >= MAX_GUESTS, RoomRefusal::Full)
    }

    /// Carries out what has been checked. A second press, or one from an earlier round, does nothing.
    fn carry_out(&mut self, matches: &mut Matches, visitor: Id, form: RoomForm, now: u64) {
        let own_badge = self.guest(visitor).map(|guest| guest.badge);
        let is_closed = self.stage == Stage::Closed;
        match (form.action, own_badge) {
            (RoomAction::Enter, None) => self.admit(visitor),
            (RoomAction::Enter, Some(badge)) => {
                self.set_attendance(matches, badge, Attendance::Here)
            }
            (RoomAction::Leave, Some(badge)) => {
                self.set_attendance(matches, badge, Attendance::Left)
            }
            (RoomAction::Remove(badge), _) => {
                self.set_attendance(matches, badge, Attendance::Removed)
            }
            (RoomAction::Readmit(badge), _) if self.members().all(|guest| guest.badge != badge) => {
                self.set_attendance(matches, badge, Attendance::Here);
            }
            (RoomAction::ChangeGame(game), _) => self.game = game,
            (RoomAction::Lock, _) => self.is_locked = true,
            (RoomAction::Unlock, _) => self.is_locked = false,
            (RoomAction::Close, _) if !is_closed => self.close(matches, now),
            _ if form.round != self.round => {}
            (RoomAction::StartRound, _) => self.start_round(matches, now),
            (RoomAction::EndRound, _) => self.end_round(matches, Unfinished::ForfeitsAt(now)),
            (RoomAction::EndRoundInDraws, _) => self.end_round(matches, Unfinished::AllDraws),
            (RoomAction::StartAfresh, _) if is_closed => self.start_afresh(),
            (
                RoomAction::Leave
                | RoomAction::Readmit(_)
                | RoomAction::Close
                | RoomAction::StartAfresh,
                _,
            ) => {}
        }
    }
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

    fn concerns(&self, before: &Self) -> Vec<Id> {
        let is_concerned =
            |guest: &&Guest| self.stage != before.stage || !before.guests.contains(guest);
        self.guests.iter().filter(is_concerned).map(|guest| guest.id).collect()
    }

    /// A class enters all at once, and that need not lock the games of a round.
    fn matches_needed(&self, requests: &[Request<RoomRequest>]) -> MatchFilter {
        let needs_matches = |request: &Request<RoomRequest>| match request.action {
            RoomRequest::Form(RoomForm { action: RoomAction::Enter, .. }) => {
                self.guest(request.visitor).is_some_and(|guest| !guest.is_here())
            }
            RoomRequest::Form(_) => true,
            RoomRequest::GameEnded | RoomRequest::GameOpened { .. } => false,
        };
        let is_needed = requests.iter().any(needs_matches);
        MatchFilter::WithIds(if is_needed { self.match_ids() } else { Vec::new() })
    }

    fn apply(&mut self, matches: &mut Matches, request: &Request<RoomRequest>) -> Self::Outcome {
        let is_changed = match request.action {
            RoomRequest::Form(form) => {
                self.check(matches, request.visitor, form)?;
                let before = self.clone();
                self.carry_out(matches, request.visitor, form, request.now);
                *self != before
            }
            RoomRequest::GameEnded => true,
            RoomRequest::GameOpened { badge, round } => {
                let guest = self.guests.iter_mut().find(|guest| guest.badge == badge);
                round == self.round && guest.is_some_and(|it| std::mem::take(&mut it.is_awaited))
            }
        };
        if is_changed {
            self.version += 1;
        }
        Ok(())
    }
}
