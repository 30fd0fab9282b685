//! An online match whose players the site chose: in a room, or from the queue.

use super::{OnlineEvent, OnlineMatch, Pairing, RoomGame, RoomNotice, Seats, TurnTimer};
use crate::{
    play::{EarlyEnd, Id, Opponent, Settings},
    rules::{Difficulty, Mark, Outcome, Rules},
};

impl OnlineMatch {
    /// The players are X's and O's. The computer takes an empty seat, and lets the other start.
    pub(in crate::play) fn paired(rules: Rules, [x, o]: [Option<Id>; 2], pairing: Pairing) -> Self {
        let opponent = if x.and(o).is_some() { Opponent::Human } else { Opponent::Computer };
        let side = if x.is_some() { Mark::X } else { Mark::O };
        let settings =
            Settings { opponent, level: Difficulty::Medium, side, rules, ..Settings::default() };
        let [x, o] = [x, o].map(|player| player.unwrap_or_else(Id::random));
        Self {
            pairing: Some(pairing),
            event: OnlineEvent::Paired,
            ..Self::new(settings, side, Seats::new(x, Some(o)))
        }
    }

    /// None unless strangers are in the middle of a game.
    pub fn timer(&self) -> Option<TurnTimer> {
        let Pairing::Strangers { timer, .. } = self.pairing? else { return None };
        self.current.outcome().is_none().then_some(timer)
    }

    pub fn room_game(&self) -> Option<RoomGame> {
        if let Pairing::Room(room_game) = self.pairing? { Some(room_game) } else { None }
    }

    /// The result of its first game, which is the one that counts in its room.
    pub fn result_in_room(&self) -> Option<Outcome> {
        self.room_game()?.first_result.or(self.current.outcome())
    }

    pub fn room_notice(&self) -> Option<RoomNotice> {
        self.room_game().map(|room_game| room_game.notice)
    }

    /// Passes on what the host has done. A game that still counts ends as `end`, and so does a rematch
    /// that could be taken for the next round's game.
    pub(in crate::play) fn notify(&mut self, notice: RoomNotice, end: EarlyEnd) {
        let Some(room_game) = self.room_game() else { return };
        let is_next_round = notice == RoomNotice::NextRound;
        let still_counts = self.result_in_room().is_none();
        let is_in_the_way = is_next_round && self.current.outcome().is_none();
        self.event = if still_counts || is_in_the_way {
            self.current.early_end = Some(end);
            OnlineEvent::EndedEarly
        } else if room_game.notice == notice {
            return;
        } else {
            OnlineEvent::RoomChanged
        };
        self.rematch_offer.take_if(|_| is_next_round);
        self.pairing = Some(Pairing::Room(RoomGame { notice, ..room_game }));
        self.current.version = self.current.next_version();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::online::{OnlineAction, OnlineRefusal, Visit};

    #[test]
    fn a_stranger_is_warned_may_ask_once_and_can_then_lose() {
        let [x, o] = [Id::random(), Id::random()];
        let pairing = Pairing::Strangers { paired_at: 0, timer: TurnTimer::started(0) };
        let mut game = OnlineMatch::paired(Rules::default(), [Some(x), Some(o)], pairing);
        let (ask, claim, play) = (
            OnlineAction::MoreTime,
            OnlineAction::ClaimWin,
            OnlineAction::Play("b2".parse().unwrap()),
        );
        for (id, second, action, expected) in [
            (x, 119, ask, Err(OnlineRefusal::NoTimeToGive)),
            (o, 149, claim, Err(OnlineRefusal::NothingToClaim)),
            (o, 149, ask, Err(OnlineRefusal::NoTimeToGive)),
            (x, 149, ask, Ok(())),
            (x, 280, ask, Err(OnlineRefusal::NoTimeToGive)),
            (o, 298, claim, Err(OnlineRefusal::NothingToClaim)),
            (x, 400, claim, Err(OnlineRefusal::NothingToClaim)),
            (x, 400, play, Ok(())),
            (x, 549, claim, Err(OnlineRefusal::NothingToClaim)),
            (x, 550, claim, Ok(())),
        ] {
            let visit = Visit::new(id, second * 1000);
            assert_eq!(game.apply(visit, action), expected, "{action:?} at {second}");
        }
        assert_eq!(game.current.outcome(), Some(Outcome::Won(Mark::X)));
    }
}
