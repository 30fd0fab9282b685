//! What can be asked of a room: each action, who may ask for it, and its effect.

use super::{
    Guest, MAX_GUESTS, MAX_ROUNDS, MAX_ROUNDS_IN_ALL, MAX_TOURNAMENTS, Room, Stage,
    absence::Unfinished,
};
use crate::play::{
    Badge, Id, Preset,
    action::form_fields,
    matchmaking::Matches,
    online::{Attendance, Visit},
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
    PlayAgain,
    /// Shuts out every other host.
    ReplaceHostLink,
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
        PlayAgain => "play-again",
        ReplaceHostLink => "replace-host-link",
    },
    // A field named `remove` would hide the form's method from htmx.
    with_value: { Remove => "guest", Readmit => "readmit", ChangeGame => "preset" },
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomForm {
    pub action: RoomAction,
    /// The latest round when the form was drawn, so that a second press starts or ends no other.
    pub round: usize,
    /// The same for its tournament, if the form says.
    pub tournament: Option<usize>,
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
    /// The room has had all the tournaments or rounds that it can keep.
    TooMuchHistory,
    NoBadgeLeft,
    ReplacedLink,
    UsedLink,
}

fn refuse_if(is_refused: bool, why: RoomRefusal) -> Result<(), RoomRefusal> {
    if is_refused { Err(why) } else { Ok(()) }
}

impl Room {
    /// What a page that is drawn now would send.
    pub fn form_for(&self, action: RoomAction) -> RoomForm {
        RoomForm { action, round: self.round, tournament: Some(self.tournament) }
    }

    /// The one place that decides who may do what. A page asks it which controls to enable.
    pub fn check(
        &self,
        matches: &Matches,
        Visit { visitor, now, .. }: Visit,
        form: RoomForm,
    ) -> Result<(), RoomRefusal> {
        let as_host = refuse_if(!self.is_host(visitor), RoomRefusal::OnlyHost);
        let between_rounds = refuse_if(self.unfinished(matches) > 0, RoomRefusal::RoundIsOn);
        let will_play = |guest: &Guest| {
            guest.is_here() && !guest.is_missing(matches) && !self.is_long_unseen(guest, now)
        };
        let has_rounds_left = refuse_if(
            self.earlier_rounds + self.round >= MAX_ROUNDS_IN_ALL,
            RoomRefusal::TooMuchHistory,
        );
        match form.action {
            RoomAction::Close | RoomAction::Remove(_) | RoomAction::ReplaceHostLink => as_host,
            RoomAction::Readmit(badge) => as_host.and(self.check_place(self.with_badge(badge))),
            RoomAction::PlayAgain if self.stage != Stage::Closed => as_host,
            RoomAction::PlayAgain => as_host
                .and(refuse_if(
                    self.tournament >= MAX_TOURNAMENTS && self.round > 0,
                    RoomRefusal::TooMuchHistory,
                ))
                .and(has_rounds_left),
            _ if self.stage == Stage::Closed => Err(RoomRefusal::Closed),
            RoomAction::Enter => self.check_entry(visitor),
            RoomAction::Leave => refuse_if(self.is_removed(visitor), RoomRefusal::Removed)
                .and(refuse_if(self.guest(visitor).is_none(), RoomRefusal::NotAGuest)),
            // It is a second press, and does nothing.
            RoomAction::StartRound if self.has_moved_on(form) => as_host,
            RoomAction::StartRound => as_host
                .and(refuse_if(self.attending().next().is_none(), RoomRefusal::NoGuests))
                .and(between_rounds)
                .and(refuse_if(self.round >= MAX_ROUNDS, RoomRefusal::TooManyRounds))
                .and(has_rounds_left)
                .and(refuse_if(!self.guests.iter().any(will_play), RoomRefusal::AllAbsent)),
            RoomAction::EndRound | RoomAction::EndRoundInDraws => {
                as_host.and(refuse_if(self.round == 0, RoomRefusal::NoRound))
            }
            RoomAction::ChangeGame(_) => as_host.and(between_rounds),
            RoomAction::Lock | RoomAction::Unlock => as_host,
        }
    }

    fn has_moved_on(&self, form: RoomForm) -> bool {
        form.round != self.round || self.is_from_earlier_tournament(form)
    }

    fn is_from_earlier_tournament(&self, form: RoomForm) -> bool {
        form.tournament.is_some_and(|number| number != self.tournament)
    }

    fn check_entry(&self, visitor: Id) -> Result<(), RoomRefusal> {
        refuse_if(self.is_removed(visitor), RoomRefusal::Removed)?;
        if self.guest(visitor).is_none() {
            refuse_if(self.is_host(visitor), RoomRefusal::HostCannotEnter)?;
            refuse_if(self.is_locked, RoomRefusal::Locked)?;
            refuse_if(self.free_badge().is_none(), RoomRefusal::NoBadgeLeft)?;
        }
        self.check_place(self.guest(visitor))
    }

    /// One who has gone needs a place, as a newcomer does.
    pub(super) fn check_place(&self, guest: Option<&Guest>) -> Result<(), RoomRefusal> {
        let has_place = guest.is_some_and(|guest| guest.attendance.takes_place());
        refuse_if(!has_place && self.attending().count() >= MAX_GUESTS, RoomRefusal::Full)
    }

    /// Carries out what has been checked. A second press, or one from an earlier round, does nothing.
    pub(super) fn carry_out(
        &mut self,
        matches: &mut Matches,
        visitor: Id,
        form: RoomForm,
        now: u64,
    ) {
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
            (RoomAction::Readmit(badge), _)
                if self.with_badge(badge).is_some_and(|it| !it.attendance.is_member()) =>
            {
                self.set_attendance(matches, badge, Attendance::Here);
            }
            (RoomAction::ChangeGame(game), _) => self.game = game,
            (RoomAction::Lock, _) => self.is_locked = true,
            (RoomAction::Unlock, _) => self.is_locked = false,
            (RoomAction::ReplaceHostLink, _) => self.replace_host_link(visitor),
            (RoomAction::Close, _) if !is_closed && !self.is_from_earlier_tournament(form) => {
                self.close(matches, now)
            }
            _ if self.has_moved_on(form) => {}
            (RoomAction::StartRound, _) => self.start_round(matches, now),
            (RoomAction::EndRound, _) => self.end_round(matches, Unfinished::ForfeitsAt(now)),
            (RoomAction::EndRoundInDraws, _) => self.end_round(matches, Unfinished::AllDraws),
            (RoomAction::PlayAgain, _) if is_closed => self.play_again(now),
            (
                RoomAction::Leave
                | RoomAction::Readmit(_)
                | RoomAction::Close
                | RoomAction::PlayAgain,
                _,
            ) => {}
        }
    }
}
