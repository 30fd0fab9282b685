//! What time alone does to a match. It needs no new version, since every reader works it out.

use super::{GameClock, OnlineEvent, OnlineMatch};
use crate::play::EarlyEnd;

impl OnlineMatch {
    /// The match as it stands at this time.
    pub fn at(mut self, now: u64) -> Self {
        if let Some(clock) = &mut self.clock
            && let Some(side) = clock.running_for().filter(|&side| clock.left(side, now) == 0)
        {
            clock.switch_to(None, now);
            (self.current.early_end, self.event) =
                (Some(EarlyEnd::TimedOut(side)), OnlineEvent::EndedEarly);
            self.drop_senseless_offers();
        }
        self.offers.retain(|offer| offer.lapses_at.is_none_or(|moment| now < moment));
        self
    }

    /// When a flag falls or an offer lapses, and so the match awaits somebody no longer.
    pub fn expires_at(&self) -> Option<u64> {
        let offers = self.offers.open().filter_map(|offer| offer.lapses_at);
        offers.chain(self.clock.and_then(GameClock::falls_at)).min()
    }

    /// The milliseconds until time alone next changes what its page shows.
    pub fn changes_in(&self, now: u64) -> Option<u64> {
        let moments = [self.first_move_due(), self.expires_at()].into_iter().flatten();
        let coming = moments.chain(self.offers.pauses_end_at()).filter(|&moment| moment > now);
        coming
            .map(|moment| moment - now)
            .chain(self.timer().and_then(|timer| timer.changes_in(now)))
            .min()
    }
}
