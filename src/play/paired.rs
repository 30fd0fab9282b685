//! A match whose players the site chose.

use super::{
    Clock, EarlyEnd, Event, Id, Match, Opponent, Pairing, RoomNews, Score, Seats, Settings, Table,
};
use crate::rules::{Difficulty, Game, Mark, Outcome, Rules};

impl Match {
    /// The players are X's and O's. The computer takes an empty seat, and lets the other start.
    pub(super) fn paired(rules: Rules, [x, o]: [Option<Id>; 2], pairing: Pairing) -> Self {
        let opponent = if x.and(o).is_some() { Opponent::Human } else { Opponent::Computer };
        let side = if x.is_some() { Mark::X } else { Mark::O };
        let settings =
            Settings { opponent, level: Difficulty::Medium, side, rules, ..Settings::default() };
        let [x, o] = [x, o].map(|player| player.unwrap_or_else(Id::random));
        Self {
            seats: Some(Seats { o: Some(o), pairing: Some(pairing), ..Seats::of_inviter(x) }),
            event: Event::Paired,
            ..Self::new(1, settings, Game::new(rules, side), Score::default())
        }
    }

    pub fn pairing(&self) -> Option<Pairing> {
        self.seats()?.pairing
    }

    /// None unless strangers are in the middle of a game.
    pub fn clock(&self) -> Option<Clock> {
        let Pairing::Strangers(clock) = self.pairing()? else { return None };
        self.outcome().is_none().then_some(clock)
    }

    pub fn table(&self) -> Option<Table> {
        if let Pairing::Room(table) = self.pairing()? { Some(table) } else { None }
    }

    /// The result that counts in its room.
    pub fn first_result(&self) -> Option<Outcome> {
        self.table()?.first_result.or(self.outcome())
    }

    pub fn room_news(&self) -> Option<RoomNews> {
        self.table().map(|table| table.news)
    }

    /// Passes on what the host has done. A game that still counts ends as `end`, and so does a rematch
    /// that could be taken for the next round's game.
    pub(super) fn hear_from_room(&mut self, news: RoomNews, end: EarlyEnd) {
        let (Some(table), Some(mut seats)) = (self.table(), self.seats) else { return };
        let is_next_round = news == RoomNews::NextRound;
        let still_counts = self.first_result().is_none();
        let is_in_the_way = is_next_round && self.outcome().is_none();
        self.event = if still_counts || is_in_the_way {
            seats.early_end = Some(end);
            Event::EndedEarly
        } else if table.news == news {
            return;
        } else {
            Event::RoomChanged
        };
        seats.wants_rematch = seats.wants_rematch.filter(|_| !is_next_round);
        seats.pairing = Some(Pairing::Room(Table { news, ..table }));
        (self.seats, self.version) = (Some(seats), self.version + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Action, Actor, Refusal, Visit};

    #[test]
    fn a_stranger_is_warned_may_ask_once_and_can_then_lose() {
        let [x, o] = [Id::random(), Id::random()];
        let pairing = Pairing::Strangers(Clock::started(0));
        let mut game = Match::paired(Rules::default(), [Some(x), Some(o)], pairing);
        let (ask, claim, play) =
            (Action::MoreTime, Action::ClaimWin, Action::Play("b2".parse().unwrap()));
        for (id, second, action, expected) in [
            (x, 119, ask, Err(Refusal::NoTimeToGive)),
            (o, 149, claim, Err(Refusal::NothingToClaim)),
            (o, 149, ask, Err(Refusal::NoTimeToGive)),
            (x, 149, ask, Ok(())),
            (x, 280, ask, Err(Refusal::NoTimeToGive)),
            (o, 298, claim, Err(Refusal::NothingToClaim)),
            (x, 400, claim, Err(Refusal::NothingToClaim)),
            (x, 400, play, Ok(())),
            (x, 549, claim, Err(Refusal::NothingToClaim)),
            (x, 550, claim, Ok(())),
        ] {
            let actor = Actor::Visitor(Visit::new(id, second * 1000));
            assert_eq!(game.apply(actor, action), expected, "{action:?} at {second}");
        }
        assert_eq!(game.outcome(), Some(Outcome::Won(Mark::X)));
    }
}
