//! The effect of each action on an online match.

use super::{
    OnlineAction, OnlineEvent, OnlineMatch, OnlineRefusal, Pairing, TurnTimer, Visit,
    seats::SeatRequest,
};
use crate::{play::EarlyEnd, rules::Game};

impl OnlineMatch {
    /// Carries out an action, or changes nothing.
    pub fn apply(&mut self, visit: Visit, action: OnlineAction) -> Result<(), OnlineRefusal> {
        self.check(visit, action)?;
        let version = self.current.next_version();
        let (own_side, request) =
            (self.require_seat(visit), self.seats.request.ok_or(OnlineRefusal::NoRequest));
        self.event = match action {
            OnlineAction::Join => {
                self.seats.o = Some(visit.visitor);
                (self.game_began, self.board_changed) = (version, version);
                OnlineEvent::Joined
            }
            OnlineAction::Cancel => OnlineEvent::Cancelled,
            OnlineAction::Play(square) => {
                self.current.play(square)?;
                self.board_changed = version;
                // Whoever moves from a seat has not lost it.
                if request.is_ok_and(|request| own_side == Ok(request.side)) {
                    self.seats.refuse_request(visit.now);
                }
                self.set_timer(TurnTimer::started(visit.now));
                if let Some(Pairing::Room(room_game)) = &mut self.pairing {
                    room_game.note_move(own_side?, visit.now);
                }
                OnlineEvent::Played
            }
            OnlineAction::Resign => {
                self.current.early_end = Some(EarlyEnd::Resigned(own_side?));
                OnlineEvent::EndedEarly
            }
            OnlineAction::ClaimWin => {
                self.current.early_end = Some(EarlyEnd::TimedOut(own_side?.other()));
                OnlineEvent::EndedEarly
            }
            OnlineAction::CallOff => {
                self.current.early_end = Some(EarlyEnd::CalledOff(own_side?.other()));
                OnlineEvent::EndedEarly
            }
            OnlineAction::FindOpponent => return Ok(()),
            OnlineAction::MoreTime => {
                self.set_timer(TurnTimer::extended(visit.now));
                OnlineEvent::GotMoreTime
            }
            // The computer, which stands in for a room's odd guest, always accepts.
            OnlineAction::Rematch
                if self.rematch_offer.is_some() || self.current.settings.computer().is_some() =>
            {
                self.start_rematch(version, visit.now);
                OnlineEvent::Rematched
            }
            OnlineAction::Rematch => {
                self.rematch_offer = Some(own_side?);
                self.set_timer(TurnTimer::started(visit.now));
                OnlineEvent::OfferedRematch
            }
            OnlineAction::DeclineRematch => {
                self.rematch_offer = None;
                OnlineEvent::DeclinedRematch(own_side?)
            }
            OnlineAction::ClaimSeat => {
                let side = visit.claimable_seat.ok_or(OnlineRefusal::NoSeatKey)?;
                self.seats.hand_over(side, visit.visitor);
                OnlineEvent::MovedSeat(side)
            }
            OnlineAction::AskSeat(side) => {
                self.seats.request = Some(SeatRequest { by: visit.visitor, side, version });
                OnlineEvent::AskedSeat
            }
            OnlineAction::WithdrawRequest => {
                self.seats.request = None;
                OnlineEvent::WithdrewRequest
            }
            OnlineAction::GrantSeat => {
                let SeatRequest { by, side, .. } = request?;
                self.seats.hand_over(side, by);
                OnlineEvent::MovedSeat(side)
            }
            OnlineAction::RefuseSeat => {
                self.seats.refuse_request(visit.now);
                OnlineEvent::RefusedSeat(request?.side)
            }
        };
        self.current.version = version;
        Ok(())
    }

    fn start_rematch(&mut self, version: u64, now: u64) {
        let result_in_room = self.result_in_room();
        if let Some(Pairing::Room(room_game)) = &mut self.pairing
            && room_game.first_result.is_none()
        {
            room_game.first_result = result_in_room;
            self.first_game = Some(self.current.game.clone());
        }
        let current = &mut self.current;
        current.earlier_score = current.score();
        current.game = Game::new(current.settings.rules, current.game.starter().other());
        (current.early_end, self.rematch_offer) = (None, None);
        (self.game_began, self.board_changed) = (version, version);
        self.set_timer(TurnTimer::started(now));
    }

    /// Only a game between strangers has one.
    fn set_timer(&mut self, restarted: TurnTimer) {
        if let Some(Pairing::Strangers { timer, .. }) = &mut self.pairing {
            *timer = restarted;
        }
    }
}
