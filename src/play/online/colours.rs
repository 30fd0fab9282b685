//! The players change colours: by a choice in Swap2, or so that the other has Black in the next game.
//! A match keeps everything by colour, so all that is a player's own changes places with them.

use super::OnlineMatch;
use crate::play::Match;

impl OnlineMatch {
    /// Makes a change to the game that may swap the colours, or swap them back.
    pub(super) fn change_game<T>(&mut self, change: impl FnOnce(&mut Match) -> T) -> T {
        let was_swapped = self.current.game.is_swapped();
        let result = change(&mut self.current);
        if self.current.game.is_swapped() != was_swapped {
            self.exchange_colours();
        }
        result
    }

    pub(super) fn exchange_colours(&mut self) {
        self.seats.exchange_colours();
        self.badges.reverse();
        self.offers.exchange_colours();
        self.reactions.exchange_colours();
        self.clock.iter_mut().for_each(|clock| clock.exchange_colours());
    }
}
