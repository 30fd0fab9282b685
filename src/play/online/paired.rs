//! An online match whose players the site chose: in a room, or from the queue.

use super::{OnlineEvent, OnlineMatch, Pairing, Seats};
use crate::{
    play::{Id, Opponent, Settings},
    rules::{Difficulty, Mark, Rules},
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

    /// Whether the side to move has yet to make any move in a game that is under way.
    pub fn awaits_first_move(&self) -> bool {
        self.current.outcome().is_none() && self.current.game().cursor() < 2
    }
}
