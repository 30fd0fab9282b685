//! The effect of each action on an online match.

use super::{
    GameClock, Offer, OnlineAction, OnlineEvent, OnlineMatch, OnlineRefusal, Pairing, Proposal,
    TurnTimer, Visit, pairing::OFFER_MS,
};
use crate::{
    play::{Badge, EarlyEnd, Id, Settings},
    rules::{Mark, Opening},
};

impl OnlineMatch {
    /// Carries out an action, or changes nothing.
    pub fn apply(&mut self, visit: Visit, action: OnlineAction) -> Result<(), OnlineRefusal> {
        self.check(visit, action)?;
        let (version, own_side, now) =
            (self.current.next_version(), self.require_seat(visit), visit.now);
        self.event = match action {
            OnlineAction::Join => {
                self.seats.o = Some(visit.visitor);
                self.badges[1] = Some(Badge::of(visit.visitor).unlike(self.badges[0]));
                (self.game_began, self.board_changed) = (version, version);
                OnlineEvent::Joined
            }
            OnlineAction::Cancel => OnlineEvent::Cancelled,
            OnlineAction::Play(square) | OnlineAction::PlayAnyway(square) => {
                self.current.play(square)?;
                self.note_step(own_side?, now)
            }
            OnlineAction::Choose(choice) => {
                self.change_game(|current| current.choose(choice))?;
                self.note_step(self.require_seat(visit)?, now)
            }
            OnlineAction::Resign => self.end_early(EarlyEnd::Resigned(own_side?)),
            OnlineAction::ClaimWin => self.end_early(EarlyEnd::TimedOut(own_side?.other())),
            OnlineAction::CallOff => self.end_early(EarlyEnd::CalledOff(own_side?.other())),
            OnlineAction::FindOpponent => return Ok(()),
            OnlineAction::MoreTime => {
                self.set_timer(TurnTimer::extended(now));
                OnlineEvent::GotMoreTime
            }
            OnlineAction::ClaimSeat => self.hand_over(
                visit.claimable_seat.ok_or(OnlineRefusal::NoSeatKey)?,
                visit.visitor,
                false,
            ),
            OnlineAction::AskTakeback
            | OnlineAction::OfferDraw
            | OnlineAction::Rematch
            | OnlineAction::ChangeGame(_)
            | OnlineAction::AskSeat(_) => {
                let (proposal, side) = self.proposed_by(visit, action)?;
                self.offer(proposal, side, now)
            }
            OnlineAction::Accept(offer) => self.accept(self.require_offer(offer)?, now),
            OnlineAction::Decline(offer) => {
                self.offers.decline(self.require_offer(offer)?, now);
                OnlineEvent::Declined(own_side?)
            }
            OnlineAction::Withdraw(offer) => {
                self.offers.withdraw(self.require_offer(offer)?);
                OnlineEvent::Withdrew
            }
            // These leave the status to say what it said.
            OnlineAction::React(reaction) => {
                self.reactions.send(reaction, own_side?, version, now);
                self.event
            }
            OnlineAction::MuteReactions | OnlineAction::UnmuteReactions => {
                self.reactions.set_muted(own_side?, action == OnlineAction::MuteReactions);
                self.event
            }
        };
        self.current.version = version;
        self.drop_senseless_offers();
        self.set_clock_going(now);
        Ok(())
    }

    /// A takeback and a draw are offered for one position.
    pub(super) fn drop_senseless_offers(&mut self) {
        let mut offers = std::mem::take(&mut self.offers);
        offers.retain(|offer| {
            let is_overtaken = matches!(offer.proposal, Proposal::Takeback | Proposal::Draw)
                && offer.version <= self.board_changed;
            !is_overtaken && self.check_sense(offer.proposal, offer.side).is_ok()
        });
        self.offers = offers;
    }

    /// After a side's move, or its choice in Swap2.
    fn note_step(&mut self, side: Mark, now: u64) -> OnlineEvent {
        (self.board_changed, self.was_played) = (self.current.next_version(), true);
        // Whoever moves from a seat has not lost it.
        let request =
            self.offers.open().find(|offer| offer.proposal.is_for_seat() && offer.side == side);
        request.into_iter().for_each(|request| self.offers.decline(request, now));
        if let Some(clock) = self.clock.as_mut().filter(|clock| clock.running_for().is_some())
            && self.current.game.player_to_act() != side
        {
            clock.add_increment(side);
        }
        self.set_timer(TurnTimer::started(now));
        if let Some(Pairing::Room(room_game)) = &mut self.pairing {
            room_game.note_move(side, now);
        }
        OnlineEvent::Played
    }

    fn end_early(&mut self, end: EarlyEnd) -> OnlineEvent {
        self.current.early_end = Some(end);
        OnlineEvent::EndedEarly
    }

    fn offer(&mut self, proposal: Proposal, side: Mark, now: u64) -> OnlineEvent {
        let lapses_at = self.is_between_strangers().then(|| now.saturating_add(OFFER_MS));
        let offer = Offer { proposal, side, version: self.current.next_version(), lapses_at };
        // The computer, which stands in for a room's odd guest, always accepts.
        let is_with_computer = self.current.settings.computer().is_some();
        if let Some(agreed) =
            self.matching_offer(proposal, side).or(is_with_computer.then_some(offer))
        {
            return self.accept(agreed, now);
        }
        self.offers.add(offer);
        OnlineEvent::Offered
    }

    fn accept(&mut self, offer: Offer, now: u64) -> OnlineEvent {
        self.offers.close(offer);
        match offer.proposal {
            Proposal::Takeback => {
                let game = &self.current.game;
                let (step, asker) =
                    (game.last_step_of(offer.side).unwrap_or_default(), game.colour_of(offer.side));
                self.change_game(|current| current.game.take_back_from(step));
                self.board_changed = self.current.next_version();
                OnlineEvent::TookBack(self.current.game.colour_of(asker))
            }
            Proposal::Draw => self.end_early(EarlyEnd::Agreed),
            Proposal::Rematch => self.start_next_game(self.current.settings, now),
            Proposal::OtherGame(game) => {
                let settings = Settings {
                    rules: game.rules(),
                    opening: Opening::Free,
                    ..self.current.settings
                };
                self.start_next_game(settings, now)
            }
            Proposal::Seat(watcher) => self.hand_over(offer.side, watcher, true),
        }
    }

    fn hand_over(&mut self, side: Mark, to: Id, was_given: bool) -> OnlineEvent {
        self.seats.hand_over(side, to, was_given);
        self.offers.forget_requests_for_seats();
        OnlineEvent::MovedSeat(side)
    }

    fn start_next_game(&mut self, settings: Settings, now: u64) -> OnlineEvent {
        let result_in_room = self.result_in_room();
        if let Some(Pairing::Room(room_game)) = &mut self.pairing
            && room_game.first_result.is_none()
        {
            room_game.first_result = result_in_room;
            self.first_game = Some(self.current.game.clone());
        }
        let current = &mut self.current;
        let starter = current.game.colour_of(current.game.starter()).other();
        current.earlier_score = current.score();
        (current.settings, current.game, current.early_end) =
            (settings, settings.new_game(starter), None);
        (self.game_began, self.board_changed) = (current.next_version(), current.next_version());
        // Whoever is to start takes Black, where Black must. A room's result stays with its colours.
        if current.game.starter() != starter && result_in_room.is_none() {
            current.earlier_score = current.earlier_score.swapped();
            self.exchange_colours();
        }
        self.offers.forget_players_pauses();
        self.clock = self.clock.map(|clock| GameClock::new(clock.control));
        self.set_timer(TurnTimer::started(now));
        OnlineEvent::Rematched
    }

    /// Once it has started, a takeback does not stop it.
    fn set_clock_going(&mut self, now: u64) {
        let (game, is_over) = (self.current.game(), self.current.outcome().is_some());
        if let Some(clock) = &mut self.clock {
            let has_started = clock.running_for().is_some()
                || [Mark::X, Mark::O].iter().all(|&side| game.last_step_of(side).is_some());
            let side = (has_started && !is_over).then(|| game.player_to_act());
            if side != clock.running_for() {
                clock.switch_to(side, now);
            }
        }
    }

    /// Only a game between strangers has one.
    fn set_timer(&mut self, restarted: TurnTimer) {
        if let Some(Pairing::Strangers { timer, .. }) = &mut self.pairing {
            *timer = restarted;
        }
    }
}
