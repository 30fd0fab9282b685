//! Who may do what in a match.

use super::{
    Action, Actor, Clock, EarlyEnd, Event, Match, Refusal, RoomNews, Seats, Silence, Visit,
};
use crate::rules::{IllegalMove, Mark, Square};

impl Match {
    /// The one place that decides who may do what.
    pub fn check(&self, actor: Actor, action: Action) -> Result<(), Refusal> {
        match (self.seats(), actor) {
            (None, _) => self.check_local(action),
            (Some(seats), Actor::Visitor(visit)) => self.check_online(seats, visit, action),
            (Some(_), Actor::Owner) => Err(Refusal::Watching),
        }
    }

    fn check_local(&self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Play(square) => self.check_move(self.side_of(Actor::Owner), square),
            Action::Undo => self.turn_before().map(drop).ok_or(Refusal::NothingToUndo),
            Action::Redo => self.turn_after().map(drop).ok_or(Refusal::NothingToRedo),
            Action::Hint => self.check_unfinished(),
            Action::ResetScore | Action::Begin | Action::Choose(_) | Action::Resume => Ok(()),
            _ => Err(Refusal::OnlyOnline),
        }
    }

    fn check_online(&self, seats: &Seats, visit: Visit, action: Action) -> Result<(), Refusal> {
        let (side, request) = (seats.side_of(visit.id), seats.handovers.request);
        let unless = |is_refused: bool, why: Refusal| if is_refused { Err(why) } else { Ok(()) };
        match action {
            Action::Undo | Action::Redo | Action::ResetScore | Action::Hint => {
                Err(Refusal::OnlyLocal)
            }
            Action::Begin | Action::Choose(_) | Action::Resume => Err(Refusal::OnlyLocal),
            _ if self.event == Event::Cancelled => Err(Refusal::Cancelled),

            Action::Join | Action::Claim | Action::AskSeat(_) if side.is_some() => {
                Err(Refusal::AlreadySeated)
            }
            Action::Join => unless(seats.o.is_some(), Refusal::SeatTaken),
            Action::Claim => unless(visit.key_to.is_none(), Refusal::NoKey),
            _ if side.is_none() && seats.o.is_none() => Err(Refusal::NotJoined),
            Action::AskSeat(_) if seats.pairing.is_some() => Err(Refusal::PairedSeat),
            Action::AskSeat(_) if request.is_some() => Err(Refusal::AlreadyAsked),
            Action::AskSeat(_) => {
                let minutes =
                    seats.handovers.quiet_until.saturating_sub(visit.at).div_ceil(60_000) as usize;
                unless(minutes > 0, Refusal::AskedTooSoon { minutes })
            }
            _ if side.is_none() => Err(Refusal::Watching),

            Action::Cancel => unless(seats.o.is_some(), Refusal::AlreadyJoined),
            _ if seats.o.is_none() => Err(Refusal::NoOpponent),
            Action::Play(square) => self.check_move(side, square),
            Action::Resign => self.check_unfinished(),
            Action::MoreTime => {
                let may_ask =
                    |clock: Clock| clock.silence(visit.at) != Silence::Short && !clock.is_extended;
                unless(
                    !(self.awaits(visit.id) && self.clock().is_some_and(may_ask)),
                    Refusal::NoTimeToGive,
                )
            }
            Action::ClaimWin => {
                let is_over =
                    self.clock().is_some_and(|clock| clock.silence(visit.at) == Silence::TooLong);
                unless(self.awaits(visit.id) || !is_over, Refusal::NothingToClaim)
            }
            Action::Rematch if let Some(EarlyEnd::Removed(side)) = seats.early_end => {
                Err(Refusal::Removed(side))
            }
            Action::Rematch if self.room_news() == Some(RoomNews::NextRound) => {
                Err(Refusal::NextRound)
            }
            Action::Rematch if self.outcome().is_none() => Err(Refusal::NotOver),
            Action::Rematch => unless(seats.wants_rematch == side, Refusal::AlreadyOffered),
            Action::DeclineRematch => {
                unless(seats.wants_rematch != side.map(Mark::other), Refusal::NoOffer)
            }
            Action::RefuseSeat => unless(request.is_none(), Refusal::NoRequest),
            Action::GrantSeat => unless(
                side == Some(request.ok_or(Refusal::NoRequest)?.side),
                Refusal::NotYoursToGrant,
            ),
        }
    }

    fn check_move(&self, side: Option<Mark>, square: Square) -> Result<(), Refusal> {
        self.check_unfinished()?;
        if side == Some(self.game.position().turn().other()) {
            return Err(Refusal::OutOfTurn);
        }
        let position = self.game.position();
        position.check(square).map_err(|why| Refusal::of_move(position, why))
    }

    fn check_unfinished(&self) -> Result<(), Refusal> {
        self.outcome().map_or(Ok(()), |_| Err(IllegalMove::GameOver.into()))
    }
}
