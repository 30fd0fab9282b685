//! What the turn's timer and the queue do to a match between strangers.

use super::{OnlineAction, OnlineMatch, Pairing, TurnTimer, Visit};

impl OnlineMatch {
    pub fn is_between_strangers(&self) -> bool {
        self.any_timer().is_some()
    }

    /// None unless strangers are in the middle of a game.
    pub fn timer(&self) -> Option<TurnTimer> {
        self.any_timer().filter(|_| self.current.outcome().is_none())
    }

    /// From when the game can be called off, if a stranger's first move is awaited.
    pub fn first_move_due(&self) -> Option<u64> {
        let timer = self.timer().filter(|timer| self.awaits_first_move() && !timer.is_extended);
        timer.map(TurnTimer::first_move_due)
    }

    /// A stranger looks for another opponent, so no rematch may start with them.
    pub(in crate::play) fn drop_offer(&mut self, visit: Visit) {
        let Some(offer) = self.offers.open().next().filter(|_| self.is_between_strangers()) else {
            return;
        };
        // Their own can be withdrawn, and the other's declined. The match may also be somebody else's.
        if self.apply(visit, OnlineAction::Withdraw(offer.version)).is_err() {
            let _ = self.apply(visit, OnlineAction::Decline(offer.version));
        }
    }

    fn any_timer(&self) -> Option<TurnTimer> {
        if let Pairing::Strangers { timer, .. } = self.pairing? { Some(timer) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        play::{Id, online::OnlineRefusal},
        rules::{Mark, Outcome, Rules},
    };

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
