//! Makes a room's games, and scores them.

use std::cmp::Reverse;

use super::{
    Gathering, Guest, Stage,
    pairs::{self, Pair},
};
use crate::{
    play::{Badge, Clock, EarlyEnd, Id, Match, Pairing, RoomNews, Table},
    rules::{Mark, Outcome},
};

impl Gathering {
    /// The games of this round that have no result yet.
    pub fn unfinished(&self) -> usize {
        self.games.iter().filter(|(_, game)| game.first_result().is_none()).count()
    }

    /// Each guest with their points, this round's included, from the most.
    pub fn standings(&self) -> Vec<(&Guest, usize)> {
        let with_points = |guest| (guest, self.points_of(guest));
        let mut standings: Vec<(&Guest, usize)> =
            self.room.guests.iter().map(with_points).collect();
        standings.sort_by_key(|&(_, points)| Reverse(points));
        standings
    }

    fn points_of(&self, guest: &Guest) -> usize {
        let game = self.game_of(guest).filter(|_| self.stage() == Some(Stage::Playing));
        let earned = game.map(|(_, game)| match game.first_result() {
            Some(Outcome::Won(winner)) if side_of(guest.badge, game) == Some(winner) => 2,
            Some(Outcome::Draw) => 1,
            _ => 0,
        });
        guest.points + earned.unwrap_or(0)
    }

    pub fn stage(&self) -> Option<Stage> {
        self.room.host.as_ref().map(|host| host.stage)
    }

    fn set_stage(&mut self, stage: Stage) {
        self.room.host.iter_mut().for_each(|host| host.stage = stage);
    }

    pub(super) fn start_round(&mut self) {
        self.settle(RoomNews::NextRound);
        self.room.host.iter_mut().for_each(|host| host.round += 1);
        self.set_stage(Stage::Playing);
        for pair in pairs::by_score(&self.room.guests) {
            self.seat(pair, 0);
        }
    }

    pub(super) fn end_round(&mut self) {
        self.settle(RoomNews::RoundOver);
        self.set_stage(Stage::Resting);
    }

    pub(super) fn close(&mut self) {
        self.settle(RoomNews::Closed);
        self.set_stage(Stage::Closed);
    }

    /// Stops what is unfinished, tells each table, and adds up the points.
    fn settle(&mut self, news: RoomNews) {
        for (_, game) in &mut self.games {
            game.hear_from_room(news, EarlyEnd::Stopped);
        }
        let points: Vec<usize> =
            self.room.guests.iter().map(|guest| self.points_of(guest)).collect();
        self.room.guests.iter_mut().zip(points).for_each(|(guest, points)| guest.points = points);
    }

    pub(super) fn remove(&mut self, badge: Badge) {
        let own =
            self.room.guests.iter().find(|guest| guest.badge == badge).and_then(|guest| guest.game);
        if let Some((_, game)) = self.games.iter_mut().find(|(id, _)| own == Some(*id))
            && let Some(side) = side_of(badge, game).filter(|_| game.first_result().is_none())
        {
            game.hear_from_room(RoomNews::Nothing, EarlyEnd::Removed(side));
        }
        self.room.expel(badge);
    }

    /// Makes a pair's game. X goes to whoever has had it less, or else to the first.
    pub(super) fn seat(&mut self, (first, second): Pair, now: u64) {
        let (id, rules, guests) = (Id::random(), self.room.rules(), &mut self.room.guests);
        let is_first_x = guests[first].balance <= second.map_or(0, |second| guests[second].balance);
        let places = if is_first_x { [Some(first), second] } else { [second, Some(first)] };
        let [x, o] = places.map(|place| Some(guests[place?]));
        for (place, rival, lean) in [(places[0], o, 1), (places[1], x, -1)] {
            if let Some(guest) = place.map(|place| &mut guests[place]) {
                (guest.game, guest.balance) = (Some(id), guest.balance + lean);
                guest.met |= rival.map_or(0, |rival| rival.badge.bit());
                guest.byes += usize::from(rival.is_none());
            }
        }
        let pairing = match &self.room.host {
            None => Pairing::Strangers(Clock::started(now)),
            Some(host) => Pairing::Room(Table {
                code: host.code,
                round: host.round,
                badges: [x, o].map(|guest| Some(guest?.badge)),
                first_result: None,
                news: RoomNews::Nothing,
            }),
        };
        self.games.push((id, Match::paired(rules, [x, o].map(|guest| Some(guest?.id)), pairing)));
    }
}

/// By badge, since a seat can move to another browser.
fn side_of(badge: Badge, game: &Match) -> Option<Mark> {
    let badges = game.table()?.badges;
    [Mark::X, Mark::O].into_iter().find(|&side| badges[side as usize] == Some(badge))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::play::{Action, Actor, Code, Preset, Room, RoomAction, Visit};

    /// Plays rounds in which a random side resigns, and gives each game's two badges.
    fn play(guests: usize, rounds: usize) -> (Gathering, Vec<[Option<usize>; 2]>) {
        let (host, mut rng) = (Id::random(), fastrand::Rng::with_seed(guests as u64));
        let room = Room::hosted(host, Code::from_secret(host), Preset::Three);
        let (mut gathering, mut pairs) = (Gathering { room, games: Vec::new() }, Vec::new());
        (0..guests).for_each(|_| gathering.apply(Id::random(), RoomAction::Enter, 0).unwrap());
        for round in 0..rounds {
            let earlier = gathering.games.len();
            gathering.apply(host, RoomAction::StartRound(round), 0).unwrap();
            gathering.games.drain(..earlier);
            assert_eq!(gathering.games.len(), guests.div_ceil(2));
            for (_, game) in &mut gathering.games {
                let seats = *game.seats().unwrap();
                let loser = if rng.bool() { seats.x } else { seats.o.unwrap() };
                game.apply(Actor::Visitor(Visit::new(loser, 0)), Action::Resign).unwrap();
                pairs.push(game.table().unwrap().badges.map(|badge| badge.map(Badge::number)));
            }
        }
        (gathering, pairs)
    }

    #[test]
    fn nobody_meets_twice_while_that_can_be_avoided_and_sides_stay_even() {
        for guests in 2..=64 {
            // Up to half of the others, a pairing without repeats always exists.
            let (gathering, pairs) = play(guests, (guests / 2).min(12));
            let unordered = pairs.iter().map(|&[x, o]| (x.min(o), x.max(o)));
            assert_eq!(unordered.collect::<HashSet<_>>().len(), pairs.len(), "{guests} guests");
            let worst = gathering.room.guests.iter().map(|guest| guest.balance.abs()).max();
            assert!(worst <= Some(3), "{guests} guests: {worst:?}");
        }
    }

    #[test]
    fn winners_meet_winners_and_a_room_can_go_on_after_all_have_met() {
        let (gathering, _) = play(16, 4);
        assert_eq!(gathering.standings().iter().filter(|&&(_, points)| points == 8).count(), 1);
        for (guests, rounds) in [(1, 3), (5, 10), (24, 26)] {
            let byes = play(guests, rounds).0.room.guests.into_iter().map(|guest| guest.byes);
            assert_eq!(byes.max(), Some(guests % 2 * rounds.div_ceil(guests)));
        }
    }
}
