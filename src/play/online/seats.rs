//! Which browser plays each side, and how a seat moves to another browser.

use serde::{Deserialize, Serialize};

use crate::{play::Id, rules::Mark};

/// How long nobody may ask for a seat after a refusal. Each further refusal doubles it.
const FIRST_PAUSE_MS: u64 = 5 * 60 * 1000;
const MAX_DOUBLINGS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    pub x: Id,
    pub o: Option<Id>,
    /// X's, then O's.
    pub history: [SeatHistory; 2],
    pub request: Option<SeatRequest>,
    /// How many requests were refused since a seat last moved.
    refused_requests: u32,
    /// A new browser costs nothing, so the pause is for everybody.
    requests_paused_until: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatHistory {
    pub last_holder: Option<Id>,
    handovers: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRequest {
    pub by: Id,
    pub side: Mark,
    /// The version that first showed it. An answer from before then was meant for another.
    pub(super) version: u64,
}

impl Seats {
    pub(super) fn new(x: Id, o: Option<Id>) -> Self {
        let history = [SeatHistory::default(); 2];
        Self { x, o, history, request: None, refused_requests: 0, requests_paused_until: 0 }
    }

    pub fn side_of(&self, visitor: Id) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&side| self.holder(side) == Some(visitor))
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
        let handovers = handovers.to_string();
        Some(Id::derived(&["seat", game.as_str(), holder.as_str(), side.letter(), &handovers]))
    }

    pub fn opened_by(&self, game: Id, key: Id) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&side| self.key(game, side) == Some(key))
    }

    pub(super) fn hand_over(&mut self, side: Mark, to: Id) {
        for seat in &mut self.history {
            seat.last_holder.take_if(|holder| *holder == to);
        }
        let handovers = self.history[side as usize].handovers.saturating_add(1);
        self.history[side as usize] = SeatHistory { last_holder: self.holder(side), handovers };
        (self.request, self.refused_requests, self.requests_paused_until) = (None, 0, 0);
        match side {
            Mark::X => self.x = to,
            Mark::O => self.o = Some(to),
        }
    }

    pub(super) fn refuse_request(&mut self, now: u64) {
        let pause = FIRST_PAUSE_MS << MAX_DOUBLINGS.min(self.refused_requests);
        self.requests_paused_until = now.saturating_add(pause);
        (self.request, self.refused_requests) = (None, self.refused_requests.saturating_add(1));
    }

    pub(super) fn minutes_until_next_request(&self, now: u64) -> usize {
        self.requests_paused_until.saturating_sub(now).div_ceil(60_000) as usize
    }

    fn holder(&self, side: Mark) -> Option<Id> {
        if side == Mark::X { Some(self.x) } else { self.o }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        play::{
            Id, NewBoard, Settings,
            online::{OnlineAction, OnlineMatch, OnlineRefusal, Visit},
        },
        rules::Mark,
    };

    #[test]
    fn each_refusal_doubles_the_pause() {
        let [x, o, asker] = [(); 3].map(|()| Id::random());
        let mut online = OnlineMatch::invite(x, &NewBoard::empty(Settings::default(), Mark::X));
        let mut press =
            |id, minute: u64, action| online.apply(Visit::new(id, minute * 60_000), action);
        press(o, 0, OnlineAction::Join).unwrap();
        let ask = OnlineAction::AskSeat(Mark::O);
        for (minute, minutes) in [(0, 5), (5, 10), (15, 20)] {
            press(asker, minute, ask).unwrap();
            press(x, minute, OnlineAction::RefuseSeat).unwrap();
            assert_eq!(press(asker, minute, ask), Err(OnlineRefusal::AskedTooSoon { minutes }));
        }
    }
}
