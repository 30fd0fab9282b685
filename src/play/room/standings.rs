//! Who is where: by points, and then by the sum of their opponents' points (Buchholz).

use std::{cmp::Reverse, collections::HashMap};

use super::{
    Guest, Room, Stage,
    guest::{GameResult, PlayedGame},
};
use crate::{
    play::{
        Badge,
        matchmaking::Matches,
        online::{Attendance, Placing},
    },
    rules::Outcome,
};

pub struct Standing {
    /// From 1. Those who are level in both respects share one.
    pub place: usize,
    /// With the round that is on, if their game of it has a result.
    pub guest: Guest,
    pub points: usize,
    pub opponents_points: usize,
}

impl Standing {
    /// None for one who has no place, or if nothing has been played.
    pub fn placing_of(standings: &[Self], badge: Badge) -> Option<Placing> {
        let Self { place, ref guest, points, .. } =
            *standings.iter().find(|it| it.guest.badge == badge)?;
        let is_played = standings.iter().any(|standing| standing.guest.was_ever_paired());
        is_played.then(|| Placing { place, of: standings.len(), points, wins: guest.wins() })
    }
}

impl Room {
    /// From the first place. One who has left keeps theirs, and one who was removed has none.
    pub fn standings(&self, matches: &Matches) -> Vec<Standing> {
        let guests = self.scored_guests(matches);
        let is_ranked = |guest: &&Guest| match guest.attendance {
            Attendance::Here | Attendance::Absent => true,
            Attendance::Away | Attendance::Left => guest.was_ever_paired(),
            Attendance::Removed => false,
        };
        let points: HashMap<usize, usize> =
            guests.iter().map(|guest| (guest.badge.number(), guest.points())).collect();
        let unplaced = |guest: &Guest| Standing {
            place: 0,
            guest: guest.clone(),
            points: guest.points(),
            // An opponent counts once for each game, and the computer adds nothing.
            opponents_points: guest.opponents().filter_map(|it| points.get(&it?.number())).sum(),
        };
        let mut standings: Vec<Standing> = guests.iter().filter(is_ranked).map(unplaced).collect();
        // Losing to strong opponents by not turning up must not pass one who played.
        let rank =
            |it: &Standing| (it.points, it.points > 0 || it.guest.turned_up(), it.opponents_points);
        standings.sort_by_key(|standing| Reverse(rank(standing)));
        let mut place = 1;
        for level in standings.chunk_by_mut(|above, below| rank(above) == rank(below)) {
            level.iter_mut().for_each(|standing| standing.place = place);
            place += level.len();
        }
        standings
    }

    /// The guests, with the results that the round which is on has so far.
    pub fn scored_guests(&self, matches: &Matches) -> Vec<Guest> {
        let mut guests = self.guests.clone();
        for guest in guests.iter_mut().filter(|_| self.stage == Stage::Playing) {
            guest.games.extend(played_game(guest, matches));
        }
        guests
    }
}

/// A guest's game of the latest round, once it has a result.
fn played_game(guest: &Guest, matches: &Matches) -> Option<PlayedGame> {
    let (online, side) = guest.seat(matches)?;
    let room_game = online.room_game()?;
    let result = match online.result_in_room()? {
        _ if guest.is_missing(matches) => GameResult::Absent,
        _ if online.current.is_called_off() => GameResult::Loss,
        Outcome::Won(winner) if winner == side => GameResult::Win,
        Outcome::Won(_) => GameResult::Loss,
        Outcome::Draw => GameResult::Draw,
    };
    Some(PlayedGame { round: room_game.round, opponent: room_game.badge_of(side.other()), result })
}
