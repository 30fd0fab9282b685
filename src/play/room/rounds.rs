//! Makes a room's games, and ends them.

use super::{
    Room, Stage, Standing,
    absence::Unfinished,
    swiss::{self, Pair},
};
use crate::{
    play::{
        Badge, Settings,
        matchmaking::Matches,
        online::{Attendance, OnlineMatch, Pairing, RoomGame, RoomNotice},
    },
    rules::Mark,
};

impl Room {
    /// How many games of the latest round have no result yet.
    pub fn unfinished(&self, matches: &Matches) -> usize {
        let of_round = self.match_ids().into_iter().filter_map(|id| matches.get(id));
        of_round.filter(|online| online.result_in_room().is_none()).count()
    }

    pub(super) fn start_round(&mut self, matches: &mut Matches, now: u64) {
        self.finish_games(matches, Unfinished::AllDraws, RoomNotice::NextRound);
        (self.round, self.stage) = (self.round + 1, Stage::Playing);
        self.began_at.get_or_insert(now);
        self.guests.iter_mut().for_each(|guest| guest.match_id = None);
        self.note_who_is_away(now);
        for pair in swiss::pair_by_score(&self.guests) {
            self.make_match(matches, pair, now);
        }
    }

    pub(super) fn end_round(&mut self, matches: &mut Matches, unfinished: Unfinished) {
        self.finish_games(matches, unfinished, RoomNotice::RoundOver);
        self.stage = Stage::BetweenRounds;
    }

    pub(super) fn close(&mut self, matches: &mut Matches, now: u64) {
        self.finish_games(matches, Unfinished::ForfeitsAt(now), RoomNotice::Closed);
        (self.stage, self.closed_at) = (Stage::Closed, now);
        let standings = self.standings(matches);
        for id in self.match_ids() {
            if let Some(online) = matches.get_mut(id) {
                online.note_placings(|badge| Standing::placing_of(&standings, badge));
            }
        }
    }

    /// Ends what is unfinished, tells each game's players, and lists each guest's result.
    fn finish_games(&mut self, matches: &mut Matches, unfinished: Unfinished, notice: RoomNotice) {
        let absentees = self.absentees(matches, unfinished);
        for id in self.match_ids() {
            let end = matches.get(id).map(|online| self.early_end(matches, online, unfinished));
            if let Some((online, end)) = matches.get_mut(id).zip(end) {
                online.notify(notice, end);
            }
        }
        self.guests = self.scored_guests(matches);
        self.guests.iter_mut().for_each(|guest| guest.is_awaited = false);
        for badge in absentees {
            self.set_attendance(matches, badge, Attendance::Absent);
        }
    }

    /// Tells their latest game too. One who goes loses it, if it is unfinished.
    pub(super) fn set_attendance(
        &mut self,
        matches: &mut Matches,
        badge: Badge,
        attendance: Attendance,
    ) {
        let Some(guest) = self.with_badge_mut(badge) else { return };
        guest.attendance = attendance;
        if let Some(online) = guest.match_id.and_then(|id| matches.get_mut(id)) {
            online.note_attendance(badge, attendance);
        }
    }

    /// X goes to whoever has had it less, or else to the first of the pair.
    fn make_match(&mut self, matches: &mut Matches, (first, second): Pair, now: u64) {
        let balance = |index: Option<usize>| index.map_or(0, |at| self.guests[at].side_balance);
        // The computer only ever answers, so where Black must start it is White.
        let settings = Settings { rules: self.game.rules(), ..Settings::default() };
        let is_first_x = balance(Some(first)) <= balance(second)
            || (second.is_none() && settings.must_black_start());
        let indices = if is_first_x { [Some(first), second] } else { [second, Some(first)] };
        let badges = indices.map(|index| Some(self.guests[index?].badge));
        let players = indices.map(|index| Some(self.guests[index?].id));
        let room_game = RoomGame::new(self.code, self.tournament, self.round, badges, now);
        let id =
            matches.add(OnlineMatch::paired(self.game.rules(), players, Pairing::Room(room_game)));

        for (side, balance) in [(Mark::X, 1), (Mark::O, -1)] {
            if let Some(guest) = indices[side as usize].map(|index| &mut self.guests[index]) {
                (guest.match_id, guest.is_awaited) = (Some(id), true);
                guest.side_balance += balance;
            }
        }
    }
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
            room.start_round(&mut matches, 0);
            room.guests.iter_mut().for_each(|guest| guest.is_awaited = false);
            matches.0.drain(..earlier);
            assert_eq!(matches.0.len(), guests.div_ceil(2));
            for (_, online) in &mut matches.0 {
                let loser = if rng.bool() { online.seats.x } else { online.seats.o.unwrap() };
                online.apply(Visit::new(loser, 0), OnlineAction::Resign).unwrap();
                pairs
                    .push(online.room_game().unwrap().badges.map(|badge| badge.map(Badge::number)));
            }
        }
        room.end_round(&mut matches, Unfinished::AllDraws);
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
        assert_eq!(room.standings(&matches).iter().filter(|it| it.points == 8).count(), 1);
        for (guests, rounds) in [(1, 3), (5, 10), (24, 26)] {
            let byes = play(guests, rounds).0.guests.into_iter().map(|guest| guest.byes());
            assert_eq!(byes.max(), Some(guests % 2 * rounds.div_ceil(guests)));
        }
    }
}
