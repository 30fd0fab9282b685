//! Who may do what in an online match.

use super::{
    OnlineAction, OnlineEvent, OnlineMatch, OnlineRefusal, RoomGame, RoomNotice, TimerState, Visit,
};
use crate::rules::Mark;

fn refuse_if(is_refused: bool, why: OnlineRefusal) -> Result<(), OnlineRefusal> {
    if is_refused { Err(why) } else { Ok(()) }
}

impl OnlineMatch {
    /// The one place that decides who may do what. A page asks it which controls to enable.
    pub fn check(&self, visit: Visit, action: OnlineAction) -> Result<(), OnlineRefusal> {
        refuse_if(self.event == OnlineEvent::Cancelled, OnlineRefusal::Cancelled)?;
        match action {
            OnlineAction::Join => {
                self.require_no_seat(visit)?;
                refuse_if(!self.has_free_seat(), OnlineRefusal::SeatTaken)?;
                // The inviter's old browser must not take the friend's seat.
                refuse_if(self.seats.lost_by(visit.visitor).is_some(), OnlineRefusal::Watching)
            }
            OnlineAction::ClaimSeat => {
                self.require_no_seat(visit)?;
                refuse_if(visit.claimable_seat.is_none(), OnlineRefusal::NoSeatKey)
            }
            OnlineAction::AskSeat(_) => self.check_seat_request(visit),
            OnlineAction::WithdrawRequest => {
                let is_own = self.seats.request.is_some_and(|request| request.by == visit.visitor);
                refuse_if(!is_own, OnlineRefusal::NoRequest)
            }
            OnlineAction::Cancel => {
                self.require_seat(visit)?;
                refuse_if(!self.has_free_seat(), OnlineRefusal::AlreadyJoined)
            }
            OnlineAction::Play(square) => {
                Ok(self.current.check_move(Some(self.require_player(visit)?), square)?)
            }
            OnlineAction::Resign => {
                self.require_player(visit)?;
                Ok(self.current.check_unfinished()?)
            }
            OnlineAction::MoreTime => {
                self.require_player(visit)?;
                let may_ask = self.timer().is_some_and(|timer| {
                    timer.state(visit.now) != TimerState::Running && !timer.is_extended
                });
                refuse_if(!may_ask || !self.is_turn_of(visit.visitor), OnlineRefusal::NoTimeToGive)
            }
            OnlineAction::ClaimWin => {
                self.require_player(visit)?;
                let is_expired =
                    self.timer().is_some_and(|timer| timer.state(visit.now) == TimerState::Expired);
                let is_own_turn = self.is_turn_of(visit.visitor);
                refuse_if(!is_expired || is_own_turn, OnlineRefusal::NothingToClaim)
            }
            OnlineAction::CallOff => {
                self.require_player(visit)?;
                let is_overdue = self.first_move_due().is_some_and(|due| due <= visit.now);
                refuse_if(
                    !is_overdue || self.is_turn_of(visit.visitor),
                    OnlineRefusal::CannotCallOff,
                )
            }
            OnlineAction::FindOpponent => {
                self.require_player(visit)?;
                refuse_if(!self.is_between_strangers(), OnlineRefusal::NotStrangers)?;
                refuse_if(self.current.outcome().is_none(), OnlineRefusal::NotOver)
            }
            OnlineAction::Rematch => self.check_rematch(self.require_player(visit)?),
            OnlineAction::DeclineRematch => {
                let opponent = self.require_player(visit)?.other();
                refuse_if(self.rematch_offer != Some(opponent), OnlineRefusal::NoOffer)
            }
            OnlineAction::RefuseSeat => {
                self.require_player(visit)?;
                refuse_if(self.seats.request.is_none(), OnlineRefusal::NoRequest)
            }
            OnlineAction::GrantSeat => {
                let side = self.require_player(visit)?;
                let request = self.seats.request.ok_or(OnlineRefusal::NoRequest)?;
                refuse_if(request.side == side, OnlineRefusal::NotYoursToGrant)
            }
        }
    }

    fn check_rematch(&self, side: Mark) -> Result<(), OnlineRefusal> {
        if let Some((side, attendance)) = self.room_game().and_then(RoomGame::departed) {
            return Err(OnlineRefusal::Departed(side, attendance));
        }
        refuse_if(self.current.is_called_off(), OnlineRefusal::CalledOff)?;
        refuse_if(self.room_notice() == Some(RoomNotice::Closed), OnlineRefusal::RoomClosed)?;
        refuse_if(self.room_notice() == Some(RoomNotice::NextRound), OnlineRefusal::NextRound)?;
        refuse_if(self.current.outcome().is_none(), OnlineRefusal::NotOver)?;
        refuse_if(self.rematch_offer == Some(side), OnlineRefusal::AlreadyOffered)
    }

    fn check_seat_request(&self, visit: Visit) -> Result<(), OnlineRefusal> {
        self.require_no_seat(visit)?;
        refuse_if(self.has_free_seat(), OnlineRefusal::NotJoined)?;
        refuse_if(self.pairing.is_some(), OnlineRefusal::PairedSeat)?;
        refuse_if(self.seats.request.is_some(), OnlineRefusal::AlreadyAsked)?;
        let minutes = self.seats.minutes_until_next_request(visit.now);
        refuse_if(minutes > 0, OnlineRefusal::AskedTooSoon { minutes })
    }

    fn require_no_seat(&self, visit: Visit) -> Result<(), OnlineRefusal> {
        refuse_if(self.seats.side_of(visit.visitor).is_some(), OnlineRefusal::AlreadySeated)
    }

    /// The visitor's side.
    pub(super) fn require_seat(&self, visit: Visit) -> Result<Mark, OnlineRefusal> {
        let why =
            if self.has_free_seat() { OnlineRefusal::NotJoined } else { OnlineRefusal::Watching };
        self.seats.side_of(visit.visitor).ok_or(why)
    }

    /// The visitor's side, once they have an opponent.
    fn require_player(&self, visit: Visit) -> Result<Mark, OnlineRefusal> {
        let side = self.require_seat(visit)?;
        refuse_if(self.has_free_seat(), OnlineRefusal::NoOpponent).map(|()| side)
    }
}
