//! The one way to ask the other player for something. An offer is made, and then accepted, declined or withdrawn, or it lapses.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::{
    play::{Id, Preset},
    rules::Mark,
};

const MINUTE_MS: u64 = 60 * 1000;
/// Each further refusal doubles the pause, this often at most.
const MAX_DOUBLINGS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Takeback,
    Draw,
    Rematch,
    OtherGame(Preset),
    /// This watcher would take a seat.
    Seat(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub proposal: Proposal,
    /// The side that asks, or whose seat is asked for. The other side can accept.
    pub side: Mark,
    /// The version that first showed it. An answer names it, and so can never be taken for the answer to another.
    pub version: u64,
    /// A stranger's stands only for a while, since they may have gone.
    pub lapses_at: Option<u64>,
}

/// After a refusal, the same cannot be asked for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Pause {
    proposal: Proposal,
    side: Mark,
    refusals: u32,
    until: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offers {
    /// At most a player's and a watcher's, so that neither can block the other. The later comes last.
    open: Vec<Offer>,
    pauses: Vec<Pause>,
}

impl Proposal {
    pub fn is_for_seat(self) -> bool {
        matches!(self, Self::Seat(_))
    }
}

impl Pause {
    /// A new browser costs nothing, so a pause for a seat is for every watcher and both seats.
    fn covers(&self, proposal: Proposal, side: Mark) -> bool {
        discriminant(&self.proposal) == discriminant(&proposal)
            && (self.side == side || proposal.is_for_seat())
    }
}

impl Offers {
    /// The latest first.
    pub fn open(&self) -> impl Iterator<Item = Offer> {
        self.open.iter().copied().rev()
    }

    /// The open offer in whose place this one would have to go.
    pub(super) fn rival_of(&self, proposal: Proposal) -> Option<Offer> {
        self.open().find(|offer| offer.proposal.is_for_seat() == proposal.is_for_seat())
    }

    pub(super) fn named(&self, version: u64) -> Option<Offer> {
        self.open().find(|offer| offer.version == version)
    }

    /// None if it can be asked for now.
    pub fn minutes_to_wait(&self, proposal: Proposal, side: Mark, now: u64) -> Option<usize> {
        let pause =
            self.pauses.iter().find(|pause| pause.covers(proposal, side) && pause.until > now)?;
        Some((pause.until - now).div_ceil(MINUTE_MS) as usize)
    }

    /// The same, for a watcher whose own request was the last to be refused.
    pub fn minutes_for_refused(&self, watcher: Id, now: u64) -> Option<usize> {
        let pause = self.pauses.iter().find(|pause| pause.proposal == Proposal::Seat(watcher))?;
        self.minutes_to_wait(pause.proposal, pause.side, now)
    }

    pub(super) fn pauses_end_at(&self) -> impl Iterator<Item = u64> {
        self.pauses.iter().map(|pause| pause.until)
    }

    pub(super) fn add(&mut self, offer: Offer) {
        self.open.push(offer);
    }

    pub(super) fn retain(&mut self, stands: impl FnMut(&Offer) -> bool) {
        self.open.retain(stands);
    }

    pub(super) fn withdraw(&mut self, offer: Offer) {
        self.retain(|other| *other != offer);
    }

    /// Gives how often the same had been refused, which is now forgotten.
    pub(super) fn close(&mut self, offer: Offer) -> u32 {
        self.withdraw(offer);
        let earlier = self.pauses.extract_if(.., |pause| pause.covers(offer.proposal, offer.side));
        earlier.map(|pause| pause.refusals).sum()
    }

    pub(super) fn decline(&mut self, offer: Offer, now: u64) {
        let (Offer { proposal, side, .. }, refusals) = (offer, self.close(offer));
        let first_pause = if proposal.is_for_seat() { 5 * MINUTE_MS } else { MINUTE_MS };
        let until = now.saturating_add(first_pause << MAX_DOUBLINGS.min(refusals));
        self.pauses.push(Pause { proposal, side, refusals: refusals.saturating_add(1), until });
    }

    pub(super) fn exchange_colours(&mut self) {
        self.open.iter_mut().for_each(|offer| offer.side = offer.side.other());
        self.pauses.iter_mut().for_each(|pause| pause.side = pause.side.other());
    }

    pub(super) fn forget_requests_for_seats(&mut self) {
        self.open.retain(|offer| !offer.proposal.is_for_seat());
        self.pauses.retain(|pause| !pause.proposal.is_for_seat());
    }

    pub(super) fn forget_players_pauses(&mut self) {
        self.pauses.retain(|pause| pause.proposal.is_for_seat());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_refusal_doubles_the_pause_for_that_side_and_that_kind() {
        let mut offers = Offers::default();
        for (proposal, pauses) in
            [(Proposal::Draw, [1, 2, 4]), (Proposal::Seat(Id::random()), [5, 10, 20])]
        {
            for minutes in pauses {
                offers.decline(Offer { proposal, side: Mark::X, version: 1, lapses_at: None }, 0);
                let wait =
                    |side, minute| offers.minutes_to_wait(proposal, side, minute * MINUTE_MS);
                assert_eq!(
                    [wait(Mark::X, 0), wait(Mark::X, minutes as u64)],
                    [Some(minutes), None]
                );
                assert_eq!(wait(Mark::O, 0).is_some(), proposal.is_for_seat());
            }
        }
        assert_eq!(offers.minutes_to_wait(Proposal::Takeback, Mark::X, 0), None);
    }
}
