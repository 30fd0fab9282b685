//! What can be asked of a room: each action, who may ask for it, and its effect.

use super::{MAX_GUESTS, Room, Stage};
use crate::play::{
    Badge, Id,
    action::form_fields,
    matchmaking::{MatchFilter, Matches, Matchmaker, Request},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomAction {
    Enter,
    StartRound,
    EndRound,
    Remove(Badge),
    Lock,
    Unlock,
    Close,
}

form_fields!(RoomAction {
    plain: {
        Enter => "enter-room",
        StartRound => "start-round",
        EndRound => "end-round",
        Lock => "lock-room",
        Unlock => "unlock-room",
        Close => "close-room",
    },
    // A field named `remove` would hide the form's method from htmx.
    with_value: { Remove => "guest" },
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomForm {
    pub action: RoomAction,
    /// The latest round when the form was drawn, so that a second press starts or ends no other.
    pub round: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRefusal {
    Closed,
    Locked,
    Full,
    Removed,
    HostCannotEnter,
    OnlyHost,
    NoGuests,
    RoundIsOn,
    NoRound,
}

fn refuse_if(is_refused: bool, why: RoomRefusal) -> Result<(), RoomRefusal> {
    if is_refused { Err(why) } else { Ok(()) }
}

impl Room {
    /// The one place that decides who may do what. A page asks it which controls to enable.
    pub fn check(&self, matches: &Matches, visitor: Id, form: RoomForm) -> Result<(), RoomRefusal> {
        if self.stage == Stage::Closed {
            return refuse_if(form.action != RoomAction::Close, RoomRefusal::Closed);
        }
        let as_host = refuse_if(visitor != self.host, RoomRefusal::OnlyHost);
        match form.action {
            RoomAction::Enter => self.check_entry(visitor),
            // It is a second press, and does nothing.
            RoomAction::StartRound if form.round != self.round => as_host,
            RoomAction::StartRound => as_host
                .and(refuse_if(self.guests.is_empty(), RoomRefusal::NoGuests))
                .and(refuse_if(self.unfinished(matches) > 0, RoomRefusal::RoundIsOn)),
            RoomAction::EndRound => as_host.and(refuse_if(self.round == 0, RoomRefusal::NoRound)),
            RoomAction::Remove(_) | RoomAction::Lock | RoomAction::Unlock | RoomAction::Close => {
                as_host
            }
        }
    }

    fn check_entry(&self, visitor: Id) -> Result<(), RoomRefusal> {
        if self.guest(visitor).is_some() {
            return Ok(());
        }
        refuse_if(visitor == self.host, RoomRefusal::HostCannotEnter)?;
        refuse_if(self.removed.contains(&visitor), RoomRefusal::Removed)?;
        refuse_if(self.is_locked, RoomRefusal::Locked)?;
        refuse_if(self.guests.len() >= MAX_GUESTS, RoomRefusal::Full)
    }
}

impl Matchmaker for Room {
    type Action = RoomForm;
    type Outcome = Result<(), RoomRefusal>;

    fn id(&self) -> Id {
        self.code.id()
    }

    fn version(&self) -> u64 {
        self.version
    }

    /// A class enters all at once, and that need not lock the games of a round.
    fn matches_needed(&self, requests: &[Request<RoomForm>]) -> MatchFilter {
        let needs_matches = |request: &Request<RoomForm>| match request.action.action {
            RoomAction::Enter | RoomAction::Lock | RoomAction::Unlock => false,
            RoomAction::StartRound
            | RoomAction::EndRound
            | RoomAction::Remove(_)
            | RoomAction::Close => true,
        };
        let is_needed = requests.iter().any(needs_matches);
        MatchFilter::WithIds(if is_needed { self.match_ids() } else { Vec::new() })
    }

    fn apply(&mut self, matches: &mut Matches, request: &Request<RoomForm>) -> Self::Outcome {
        let Request { visitor, action: form, .. } = *request;
        self.check(matches, visitor, form)?;
        let before = self.clone();
        match form.action {
            RoomAction::Enter if self.guest(visitor).is_some() => {}
            RoomAction::Enter => self.admit(visitor),
            RoomAction::StartRound | RoomAction::EndRound if form.round != self.round => {}
            RoomAction::StartRound => self.start_round(matches),
            RoomAction::EndRound => self.end_round(matches),
            RoomAction::Remove(badge) => self.remove(matches, badge),
            RoomAction::Lock => self.is_locked = true,
            RoomAction::Unlock => self.is_locked = false,
            RoomAction::Close => self.close(matches),
        }
        if *self != before {
            self.version += 1;
        }
        Ok(())
    }
}
