//! Which browser plays each side, and how a seat moves to another browser.

use serde::{Deserialize, Serialize};

use crate::{play::Id, rules::Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    pub x: Id,
    pub o: Option<Id>,
    /// X's, then O's.
    pub history: [SeatHistory; 2],
    /// Whether each seat has the other colour than the one that it had at first.
    #[serde(default)]
    is_exchanged: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatHistory {
    pub last_holder: Option<Id>,
    handovers: u32,
    /// Whether the other player gave it away, and not its holder by its link.
    #[serde(default)]
    pub was_given: bool,
}

impl Seats {
    pub(super) fn new(x: Id, o: Option<Id>) -> Self {
        Self { x, o, history: Default::default(), is_exchanged: false }
    }

    pub fn side_of(&self, visitor: Id) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&side| self.holder(side) == Some(visitor))
    }

    /// The colour that a seat had at first, which names it for good, given the one that it has now. Or the reverse.
    pub fn first_colour(&self, side: Mark) -> Mark {
        if self.is_exchanged { side.other() } else { side }
    }

    pub(super) fn exchange_colours(&mut self) {
        if let Some(o) = &mut self.o {
            std::mem::swap(&mut self.x, o);
            self.history.reverse();
            self.is_exchanged ^= true;
        }
    }

    /// The seat that went from this visitor to another browser.
    pub fn lost_by(&self, visitor: Id) -> Option<Mark> {
        let was_theirs = |&side: &Mark| self.history[side as usize].last_holder == Some(visitor);
        [Mark::X, Mark::O].into_iter().find(was_theirs)
    }

    /// The secret in a seat's private link. It rests on the holder's id, which only they have, and
    /// changes when the seat moves.
    pub fn key(&self, game: Id, side: Mark) -> Option<Id> {
        let (holder, handovers) = (self.holder(side)?, self.history[side as usize].handovers);
        let (seat, handovers) = (self.first_colour(side).letter(), handovers.to_string());
        Some(Id::derived(&["seat", game.as_str(), holder.as_str(), seat, &handovers]))
    }

    pub fn opened_by(&self, game: Id, key: Id) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&side| self.key(game, side) == Some(key))
    }

    pub(super) fn hand_over(&mut self, side: Mark, to: Id, was_given: bool) {
        for seat in &mut self.history {
            seat.last_holder.take_if(|holder| *holder == to);
        }
        let handovers = self.history[side as usize].handovers.saturating_add(1);
        self.history[side as usize] =
            SeatHistory { last_holder: self.holder(side), handovers, was_given };
        match side {
            Mark::X => self.x = to,
            Mark::O => self.o = Some(to),
        }
    }

    fn holder(&self, side: Mark) -> Option<Id> {
        if side == Mark::X { Some(self.x) } else { self.o }
    }
}
