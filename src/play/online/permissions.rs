//! Who may do what in an online match.

use super::{
    Offer, OnlineAction, OnlineEvent, OnlineMatch, OnlineRefusal, Proposal, RoomGame, RoomNotice,
    TimerState, Visit,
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
            OnlineAction::Cancel => {
                self.require_seat(visit)?;
                refuse_if(!self.has_free_seat(), OnlineRefusal::AlreadyJoined)
            }
            OnlineAction::Play(square) => {
                Ok(self.current.check_move(Some(self.require_player(visit)?), square)?)
            }
            OnlineAction::PlayAnyway(square) => {
                Ok(self.current.check_any_move(Some(self.require_player(visit)?), square)?)
            }
            OnlineAction::Choose(choice) => {
                Ok(self.current.check_choice(Some(self.require_player(visit)?), choice)?)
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
            OnlineAction::AskTakeback
            | OnlineAction::OfferDraw
            | OnlineAction::Rematch
            | OnlineAction::ChangeGame(_)
            | OnlineAction::AskSeat(_) => self.check_offer(visit, action),
            OnlineAction::Accept(version) => {
                let (side, offer) = (self.require_player(visit)?, self.require_offer(version)?);
                refuse_if(side == offer.side, OnlineRefusal::NotYoursToAnswer)
            }
            // Either player can refuse a seat.
            OnlineAction::Decline(version) => {
                self.require_player(visit)?;
                refuse_if(
                    self.is_maker(visit.visitor, self.require_offer(version)?),
                    OnlineRefusal::NotYoursToAnswer,
                )
            }
            OnlineAction::Withdraw(version) => refuse_if(
                !self.is_maker(visit.visitor, self.require_offer(version)?),
                OnlineRefusal::NoOffer,
            ),
            OnlineAction::React(_) => {
                let side = self.require_friend(visit)?;
                refuse_if(
                    self.reactions.is_too_soon(side, visit.now),
                    OnlineRefusal::TooManyReactions,
                )
            }
            OnlineAction::MuteReactions | OnlineAction::UnmuteReactions => {
                self.require_friend(visit).map(drop)
            }
        }
    }

    fn check_offer(&self, visit: Visit, action: OnlineAction) -> Result<(), OnlineRefusal> {
        let (proposal, side) = self.proposed_by(visit, action)?;
        self.check_sense(proposal, side)?;
        if self.matching_offer(proposal, side).is_some() {
            return Ok(());
        }
        refuse_if(self.offers.rival_of(proposal).is_some(), OnlineRefusal::OfferIsOpen)?;
        let minutes = self.offers.minutes_to_wait(proposal, side, visit.now);
        minutes.map_or(Ok(()), |minutes| Err(OnlineRefusal::AskedTooSoon { minutes }))
    }

    /// What an action that makes an offer proposes, and for which side.
    pub(super) fn proposed_by(
        &self,
        visit: Visit,
        action: OnlineAction,
    ) -> Result<(Proposal, Mark), OnlineRefusal> {
        let proposal = match action {
            OnlineAction::AskSeat(side) => {
                self.require_no_seat(visit)?;
                refuse_if(self.has_free_seat(), OnlineRefusal::NotJoined)?;
                return Ok((Proposal::Seat(visit.visitor), side));
            }
            OnlineAction::AskTakeback => Proposal::Takeback,
            OnlineAction::OfferDraw => Proposal::Draw,
            OnlineAction::ChangeGame(game) => Proposal::OtherGame(game),
            _ => Proposal::Rematch,
        };
        Ok((proposal, self.require_player(visit)?))
    }

    /// The other side's offer of the very same. Each side's takeback is of another move.
    pub(super) fn matching_offer(&self, proposal: Proposal, side: Mark) -> Option<Offer> {
        let rival = self
            .offers
            .rival_of(proposal)
            .filter(|_| proposal != Proposal::Takeback && !proposal.is_for_seat());
        rival.filter(|offer| offer.proposal == proposal && offer.side != side)
    }

    /// Whether this could be carried out now. An open offer lapses once it could not.
    pub(super) fn check_sense(&self, proposal: Proposal, side: Mark) -> Result<(), OnlineRefusal> {
        let only_friends = refuse_if(!self.is_between_friends(), OnlineRefusal::OnlyFriends);
        match proposal {
            Proposal::Takeback => {
                only_friends?;
                self.current.check_unfinished()?;
                refuse_if(
                    self.current.game.last_step_of(side).is_none(),
                    OnlineRefusal::NothingToTakeBack,
                )
            }
            Proposal::Draw => {
                refuse_if(self.room_game().is_some(), OnlineRefusal::NoDrawInRoom)?;
                Ok(self.current.check_unfinished()?)
            }
            Proposal::Rematch => self.check_next_game(),
            Proposal::OtherGame(_) => only_friends.and(self.check_next_game()),
            Proposal::Seat(_) => refuse_if(!self.is_between_friends(), OnlineRefusal::PairedSeat),
        }
    }

    fn check_next_game(&self) -> Result<(), OnlineRefusal> {
        if let Some((side, attendance)) = self.room_game().and_then(RoomGame::departed) {
            return Err(OnlineRefusal::Departed(side, attendance));
        }
        refuse_if(self.current.is_called_off(), OnlineRefusal::CalledOff)?;
        refuse_if(self.room_notice() == Some(RoomNotice::Closed), OnlineRefusal::RoomClosed)?;
        refuse_if(self.room_notice() == Some(RoomNotice::NextRound), OnlineRefusal::NextRound)?;
        refuse_if(self.current.outcome().is_none(), OnlineRefusal::NotOver)
    }

    pub(super) fn require_offer(&self, version: u64) -> Result<Offer, OnlineRefusal> {
        self.offers.named(version).ok_or(OnlineRefusal::NoOffer)
    }

    fn require_friend(&self, visit: Visit) -> Result<Mark, OnlineRefusal> {
        let side = self.require_player(visit)?;
        refuse_if(!self.is_between_friends(), OnlineRefusal::OnlyFriends).map(|()| side)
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
