//! What an online match has besides, when the site chose its players.

use super::{Badge, Code, EarlyEnd, Event, Id, Match, Opponent, Score, Seats, Settings};
use crate::rules::{Game, Mark, Outcome, Rules, Rung};

/// In milliseconds: how long a stranger may be silent before the warning, and after it.
const SILENCE: u64 = 2 * 60 * 1000;
const GRACE: u64 = 30 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    Strangers(Clock),
    /// It has no clock, since the host can end the round.
    Room(Table),
}

/// How long the side to move has been silent. Nothing runs: whoever asks brings the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub(super) since: u64,
    /// Whether more time was asked for in this turn.
    pub is_extended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Short,
    Warned,
    TooLong,
}

/// A game's place in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub code: Code,
    pub round: usize,
    /// X's, then O's. The computer has none.
    pub badges: [Option<Badge>; 2],
    /// Kept at a rematch, since only the first game counts in the room.
    pub(super) first_result: Option<Outcome>,
    pub news: RoomNews,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomNews {
    Nothing,
    RoundOver,
    NextRound,
    Closed,
}

impl Clock {
    pub fn started(now: u64) -> Self {
        Self { since: now, is_extended: false }
    }

    pub fn silence(self, now: u64) -> Silence {
        match now.saturating_sub(self.since) {
            elapsed if elapsed < SILENCE => Silence::Short,
            elapsed if elapsed < SILENCE + GRACE => Silence::Warned,
            _ => Silence::TooLong,
        }
    }

    /// The milliseconds until the silence next means something else.
    pub fn changes_in(self, now: u64) -> Option<u64> {
        let moments = [SILENCE, SILENCE + GRACE].map(|span| self.since.saturating_add(span));
        moments.into_iter().find(|&moment| moment > now).map(|moment| moment - now)
    }
}

impl Match {
    /// The players are X's and O's. The computer takes an empty seat, and lets the other start.
    pub(super) fn paired(rules: Rules, [x, o]: [Option<Id>; 2], pairing: Pairing) -> Self {
        let opponent = if x.and(o).is_some() { Opponent::Human } else { Opponent::Computer };
        let side = if x.is_some() { Mark::X } else { Mark::O };
        let settings =
            Settings { opponent, level: Rung::Medium, side, rules, ..Settings::default() };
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

    /// Passes on what the host has done. A game that still counts ends as `end`.
    pub(super) fn hear_from_room(&mut self, news: RoomNews, end: EarlyEnd) {
        let (Some(table), Some(mut seats)) = (self.table(), self.seats) else { return };
        self.event = match self.first_result() {
            Some(_) if table.news == news => return,
            Some(_) => Event::RoomChanged,
            None => {
                seats.early_end = Some(end);
                Event::EndedEarly
            }
        };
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
