use super::{Id, Pairing};
use crate::rules::{Mark, Outcome};

/// How long nobody may ask for a seat after a refusal, in milliseconds. Each refusal doubles it.
const FIRST_QUIET: u64 = 5 * 60 * 1000;
const MOST_DOUBLINGS: u32 = 6;

/// The two players of an online match, and what they have said about its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub x: Id,
    pub o: Option<Id>,
    pub early_end: Option<EarlyEnd>,
    pub wants_rematch: Option<Mark>,
    /// The versions at which this game began, and at which its board last changed.
    pub(super) began: u64,
    pub(super) moved: u64,
    pub handovers: Handovers,
    /// None between friends.
    pub pairing: Option<Pairing>,
}

/// How a game ended, if not on the board. Each names the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    Resigned(Mark),
    TimedOut(Mark),
    Removed(Mark),
    /// By the host of its room.
    Stopped,
}

impl EarlyEnd {
    pub(super) fn outcome(self) -> Outcome {
        match self {
            Self::Resigned(loser) | Self::TimedOut(loser) | Self::Removed(loser) => {
                Outcome::Won(loser.other())
            }
            Self::Stopped => Outcome::Draw,
        }
    }
}

/// How the seats have gone from browser to browser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handovers {
    /// X's, then O's.
    pub past: [Past; 2],
    pub request: Option<SeatRequest>,
    /// Requests refused since a seat last moved.
    pub(super) refusals: u32,
    /// A new browser costs nothing, so the pause is for everybody.
    pub(super) quiet_until: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Past {
    pub last_holder: Option<Id>,
    pub(super) moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatRequest {
    pub by: Id,
    pub side: Mark,
    /// The version that first showed it. An answer from before then was meant for another.
    pub(super) version: u64,
}

impl Seats {
    pub(super) fn of_inviter(x: Id) -> Self {
        let handovers = Handovers::default();
        Self {
            x,
            o: None,
            early_end: None,
            wants_rematch: None,
            began: 1,
            moved: 1,
            handovers,
            pairing: None,
        }
    }

    pub fn side_of(&self, visitor: Id) -> Option<Mark> {
        if self.x == visitor { Some(Mark::X) } else { (self.o == Some(visitor)).then_some(Mark::O) }
    }

    /// The seat that went from this visitor to another browser.
    pub fn lost_by(&self, visitor: Id) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&side| self.past(side).last_holder == Some(visitor))
    }

    /// The secret in a seat's private link. It rests on the holder's id, which only they have, and
    /// changes when the seat moves.
    pub fn key(&self, game: Id, side: Mark) -> Option<Id> {
        let (holder, moves) = (self.holder(side)?, self.past(side).moves.to_string());
        Some(Id::derived(&["seat", game.as_str(), holder.as_str(), side.letter(), &moves]))
    }

    pub fn opened_by(&self, game: Id, key: Id) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&side| self.key(game, side) == Some(key))
    }

    pub(super) fn hand_over(&mut self, side: Mark, to: Id) {
        let mut past = self.handovers.past;
        for seat in &mut past {
            seat.last_holder.take_if(|holder| *holder == to);
        }
        let moves = self.past(side).moves.saturating_add(1);
        past[side as usize] = Past { last_holder: self.holder(side), moves };
        self.handovers = Handovers { past, ..Handovers::default() };
        match side {
            Mark::X => self.x = to,
            Mark::O => self.o = Some(to),
        }
    }

    pub(super) fn refuse_request(&mut self, now: u64) {
        let Handovers { request, refusals, quiet_until, .. } = &mut self.handovers;
        *quiet_until = now.saturating_add(FIRST_QUIET << MOST_DOUBLINGS.min(*refusals));
        (*request, *refusals) = (None, refusals.saturating_add(1));
    }

    fn holder(&self, side: Mark) -> Option<Id> {
        if side == Mark::X { Some(self.x) } else { self.o }
    }

    fn past(&self, side: Mark) -> Past {
        self.handovers.past[side as usize]
    }
}

#[cfg(test)]
mod tests {
    use crate::play::{Action, Actor, Id, Match, Refusal, Settings, Setup, Visit};
    use crate::rules::Mark;

    #[test]
    fn each_refusal_doubles_the_pause() {
        let [x, o, asker] = [(); 3].map(|()| Id::random());
        let mut current = Match::invite(x, &Setup::empty(Settings::default(), Mark::X));
        let mut press = |id, minute: u64, action| {
            current.apply(Actor::Visitor(Visit::new(id, minute * 60_000)), action)
        };
        press(o, 0, Action::Join).unwrap();
        let ask = Action::AskSeat(Mark::O);
        for (minute, minutes) in [(0, 5), (5, 10), (15, 20)] {
            press(asker, minute, ask).unwrap();
            press(x, minute, Action::RefuseSeat).unwrap();
            assert_eq!(press(asker, minute, ask), Err(Refusal::AskedTooSoon { minutes }));
        }
    }
}
