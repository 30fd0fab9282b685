//! What the presses of an online match do, and what one means when it comes from an old page.

use super::{
    Action, Clock, EarlyEnd, Event, Match, Pairing, Refusal, Seats, Visit, seats::SeatRequest,
};
use crate::rules::Game;

impl Match {
    /// Carries out an action that has been checked, as the change that makes `version`.
    pub(super) fn apply_online(
        &mut self,
        mut seats: Seats,
        visit: Visit,
        action: Action,
        version: u64,
    ) -> Result<Event, Refusal> {
        let (side, request) = (seats.side_of(visit.id), seats.handovers.request);
        let event = match (action, side, request) {
            (Action::Join, ..) => {
                (seats.o, seats.began, seats.moved) = (Some(visit.id), version, version);
                Event::Joined
            }
            (Action::Cancel, ..) => Event::Cancelled,
            (Action::Play(square), ..) => {
                self.game.play(square)?;
                seats.moved = version;
                // Whoever moves from a seat has not lost it.
                if request.is_some_and(|request| side == Some(request.side)) {
                    seats.refuse_request(visit.at);
                }
                Event::Played
            }
            (Action::Resign, ..) => {
                seats.early_end = side.map(EarlyEnd::Resigned);
                Event::EndedEarly
            }
            (Action::ClaimWin, ..) => {
                seats.early_end = Some(EarlyEnd::TimedOut(self.game.position().turn()));
                Event::EndedEarly
            }
            (Action::MoreTime, ..) => Event::GotMoreTime,
            (Action::Rematch, ..)
                if seats.wants_rematch.is_none() && self.settings.computer().is_none() =>
            {
                seats.wants_rematch = side;
                Event::OfferedRematch
            }
            (Action::Rematch, ..) => {
                if let Some(Pairing::Room(table)) = &mut seats.pairing {
                    table.first_result = self.first_result();
                }
                self.earlier = self.score();
                self.game = Game::new(self.settings.rules, self.game.starter().other());
                seats = Seats {
                    early_end: None,
                    wants_rematch: None,
                    began: version,
                    moved: version,
                    ..seats
                };
                Event::Rematched
            }
            (Action::DeclineRematch, Some(side), _) => {
                seats.wants_rematch = None;
                Event::DeclinedRematch(side)
            }
            (Action::Claim, ..) => {
                let side = visit.key_to.ok_or(Refusal::NoKey)?;
                seats.hand_over(side, visit.id);
                Event::MovedSeat(side)
            }
            (Action::AskSeat(side), ..) => {
                seats.handovers.request = Some(SeatRequest { by: visit.id, side, version });
                Event::AskedSeat
            }
            (Action::GrantSeat, _, Some(request)) => {
                seats.hand_over(request.side, request.by);
                Event::MovedSeat(request.side)
            }
            (Action::RefuseSeat, _, Some(request)) => {
                seats.refuse_request(visit.at);
                Event::RefusedSeat(request.side)
            }
            _ => return Err(Refusal::OnlyLocal),
        };
        if let Some(Pairing::Strangers(clock)) = &mut seats.pairing
            && matches!(event, Event::Played | Event::Rematched | Event::GotMoreTime)
        {
            *clock = Clock { since: visit.at, is_extended: event == Event::GotMoreTime };
        }
        self.seats = Some(seats);
        Ok(event)
    }

    /// Whether a press on the page of version `drawn` means the same now, whatever has happened unseen.
    pub(super) fn still_means(&self, drawn: u64, action: Action) -> bool {
        let Some(seats) = self.seats().filter(|_| drawn <= self.version) else { return false };
        match action {
            Action::Play(_) => drawn >= seats.moved,
            Action::Resign | Action::Rematch | Action::DeclineRematch => drawn >= seats.began,
            Action::GrantSeat | Action::RefuseSeat => {
                seats.handovers.request.is_none_or(|request| drawn >= request.version)
            }
            _ => true,
        }
    }

    /// Whether what a press on the page of version `drawn` asks for has been done since.
    pub(super) fn has_done(&self, drawn: u64, visit: Visit, action: Action) -> bool {
        let Some(seats) = self.seats().filter(|_| drawn < self.version) else { return false };
        let Some(side) = seats.side_of(visit.id) else {
            let request = seats.handovers.request.filter(|request| request.by == visit.id);
            return request.is_some_and(|request| action == Action::AskSeat(request.side));
        };
        let is_same_game = drawn >= seats.began;
        match action {
            Action::Play(square) => {
                let own_last =
                    (0..self.game.cursor()).rfind(|&index| self.game.mover(index) == side);
                let is_on_old_board = is_same_game && drawn < seats.moved;
                is_on_old_board && own_last.is_some_and(|index| self.game.moves()[index] == square)
            }
            Action::Join => seats.o == Some(visit.id),
            Action::Cancel => self.event == Event::Cancelled,
            Action::Resign => is_same_game && self.resigned() == Some(side),
            Action::ClaimWin => seats.early_end == Some(EarlyEnd::TimedOut(side.other())),
            Action::MoreTime => {
                self.event == Event::GotMoreTime && side == self.game.position().turn()
            }
            Action::Rematch => !is_same_game || seats.wants_rematch == Some(side),
            Action::DeclineRematch => self.event == Event::DeclinedRematch(side),
            Action::Claim => self.event == Event::MovedSeat(side),
            Action::GrantSeat => self.event == Event::MovedSeat(side.other()),
            Action::RefuseSeat => matches!(self.event, Event::RefusedSeat(_)),
            _ => false,
        }
    }
}
