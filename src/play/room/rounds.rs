//! Makes a room's games, and scores them.

use std::cmp::Reverse;

use super::{
    Guest, Room, Stage,
    swiss::{self, Pair},
};
use crate::{
    play::{
        Badge, EarlyEnd,
        matchmaking::Matches,
        online::{OnlineMatch, Pairing, RoomGame, RoomNotice},
    },
    rules::{Mark, Outcome},
};

impl Room {
    /// How many games of the latest round have no result yet.
    pub fn unfinished(&self, matches: &Matches) -> usize {
        let of_round = self.match_ids().into_iter().filter_map(|id| matches.get(id));
        of_round.filter(|online| online.result_in_room().is_none()).count()
    }

    /// Each guest with their points, this round's included, from the most.
    pub fn standings(&self, matches: &Matches) -> Vec<(&Guest, usize)> {
        let mut standings: Vec<(&Guest, usize)> =
            self.guests.iter().map(|guest| (guest, self.points_of(guest, matches))).collect();
        standings.sort_by_key(|&(_, points)| Reverse(points));
        standings
    }

    fn points_of(&self, guest: &Guest, matches: &Matches) -> usize {
        let online = self.match_in_round(guest.id).and_then(|id| matches.get(id));
        let earned = online.map(|online| match online.result_in_room() {
            Some(Outcome::Won(winner)) if side_of(guest.badge, online) == Some(winner) => 2,
            Some(Outcome::Draw) => 1,
            Some(Outcome::Won(_)) | None => 0,
        });
        guest.points + earned.unwrap_or(0)
    }

    pub(super) fn start_round(&mut self, matches: &mut Matches) {
        self.finish_games(matches, RoomNotice::NextRound);
        (self.round, self.stage) = (self.round + 1, Stage::Playing);
        for pair in swiss::pair_by_score(&self.guests) {
            self.make_match(matches, pair);
        }
    }

    pub(super) fn end_round(&mut self, matches: &mut Matches) {
        self.finish_games(matches, RoomNotice::RoundOver);
        self.stage = Stage::BetweenRounds;
    }

    pub(super) fn close(&mut self, matches: &mut Matches) {
        self.finish_games(matches, RoomNotice::Closed);
        self.stage = Stage::Closed;
    }

    /// Stops what is unfinished, tells each game's players, and adds up the points.
    fn finish_games(&mut self, matches: &mut Matches, notice: RoomNotice) {
        for id in self.match_ids() {
            if let Some(online) = matches.get_mut(id) {
                online.notify(notice, EarlyEnd::Stopped);
            }
        }
        let points: Vec<usize> =
            self.guests.iter().map(|guest| self.points_of(guest, matches)).collect();
        self.guests.iter_mut().zip(points).for_each(|(guest, points)| guest.points = points);
    }

    pub(super) fn remove(&mut self, matches: &mut Matches, badge: Badge) {
        let guest = self.guests.iter().find(|guest| guest.badge == badge);
        if let Some(online) = guest.and_then(|guest| matches.get_mut(guest.match_id?))
            && let Some(side) = side_of(badge, online)
            && online.result_in_room().is_none()
        {
            online.notify(RoomNotice::RoundIsOn, EarlyEnd::Removed(side));
        }
        self.expel(badge);
    }

    /// X goes to whoever has had it less, or else to the first of the pair.
    fn make_match(&mut self, matches: &mut Matches, (first, second): Pair) {
        let balance = |index: Option<usize>| index.map_or(0, |at| self.guests[at].side_balance);
        let is_first_x = balance(Some(first)) <= balance(second);
        let indices = if is_first_x { [Some(first), second] } else { [second, Some(first)] };
        let [x, o] = indices.map(|index| Some(self.guests[index?]));

        let badges = [x, o].map(|guest| Some(guest?.badge));
        let pairing = Pairing::Room(RoomGame::new(self.code, self.round, badges));
        let players = [x, o].map(|guest| Some(guest?.id));
        let id = matches.add(OnlineMatch::paired(self.game.rules(), players, pairing));

        for (index, opponent, side) in [(indices[0], o, 1), (indices[1], x, -1)] {
            if let Some(guest) = index.map(|index| &mut self.guests[index]) {
                guest.match_id = Some(id);
                guest.side_balance += side;
                guest.opponents |= opponent.map_or(0, |opponent| opponent.badge.bit());
                guest.byes += usize::from(opponent.is_none());
            }
        }
    }
}

/// By badge, since a seat can move to another browser.
fn side_of(badge: Badge, online: &OnlineMatch) -> Option<Mark> {
    let badges = online.room_game()?.badges;
    [Mark::X, Mark::O].into_iter().find(|&side| badges[side as usize] == Some(badge))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::play::{
        Code, Id, Preset,
        online::{OnlineAction, Visit},
    };

    /// Plays rounds in which a random side resigns, and gives each game's two badges.
    fn play(guests: usize, rounds: usize) -> (Room, Matches, Vec<[Option<usize>; 2]>) {
        let (host, mut rng) = (Id::random(), fastrand::Rng::with_seed(guests as u64));
        let mut room = Room::new(host, Code::from_secret(host), Preset::Three);
        let (mut matches, mut pairs) = (Matches::default(), Vec::new());
        (0..guests).for_each(|_| room.admit(Id::random()));
        for _ in 0..rounds {
            let earlier = matches.0.len();
            room.start_round(&mut matches);
            matches.0.drain(..earlier);
            assert_eq!(matches.0.len(), guests.div_ceil(2));
            for (_, online) in &mut matches.0 {
                let loser = if rng.bool() { online.seats.x } else { online.seats.o.unwrap() };
                online.apply(Visit::new(loser, 0), OnlineAction::Resign).unwrap();
                pairs
                    .push(online.room_game().unwrap().badges.map(|badge| badge.map(Badge::number)));
            }
        }
        (room, matches, pairs)
    }

    #[test]
    fn nobody_meets_twice_while_that_can_be_avoided_and_sides_stay_even() {
        for guests in 2..=64 {
            // Up to half of the others, a pairing without repeats always exists.
            let (room, _, pairs) = play(guests, (guests / 2).min(12));
            let unordered = pairs.iter().map(|&[x, o]| (x.min(o), x.max(o)));
            assert_eq!(unordered.collect::<HashSet<_>>().len(), pairs.len(), "{guests} guests");
            let worst = room.guests.iter().map(|guest| guest.side_balance.abs()).max();
            assert!(worst <= Some(3), "{guests} guests: {worst:?}");
        }
    }

    #[test]
    fn winners_meet_winners_and_a_room_can_go_on_after_all_have_met() {
        let (room, matches, _) = play(16, 4);
        assert_eq!(room.standings(&matches).iter().filter(|&&(_, points)| points == 8).count(), 1);
        for (guests, rounds) in [(1, 3), (5, 10), (24, 26)] {
            let byes = play(guests, rounds).0.guests.into_iter().map(|guest| guest.byes);
            assert_eq!(byes.max(), Some(guests % 2 * rounds.div_ceil(guests)));
        }
    }
}
