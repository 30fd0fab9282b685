//! Who is where: by points, and then by the sum of their opponents' points (Buchholz).

use std::cmp::Reverse;

use super::{
    Guest, Room, Stage,
    guest::{GameResult, PlayedGame},
};
use crate::{
    play::{Badge, matchmaking::Matches, online::Attendance},
    rules::Outcome,
};

pub struct Standing {
    /// From 1. Those who are level in both respects share one.
    pub place: usize,
    /// With the round that is on, if their game of it has a result.
    pub guest: Guest,
    pub opponents_points: usize,
}

impl Room {
    /// From the first place. One who has left keeps theirs, and one who was removed has none.
    pub fn standings(&self, matches: &Matches) -> Vec<Standing> {
        let guests = self.scored_guests(matches);
        let is_ranked = |guest: &&Guest| match guest.attendance {
            Attendance::Here | Attendance::Absent => true,
            Attendance::Left => guest.has_played(),
            Attendance::Removed => false,
        };
        let unplaced = |guest: &Guest| Standing {
            place: 0,
            guest: guest.clone(),
            opponents_points: opponents_points(guest, &guests),
        };
        let mut standings: Vec<Standing> = guests.iter().filter(is_ranked).map(unplaced).collect();
        // Losing to strong opponents by not turning up must not pass one who played.
        let rank = |Standing { guest, opponents_points, .. }: &Standing| {
            (guest.points, guest.points > 0 || guest.is_here(), *opponents_points)
        };
        standings.sort_by_key(|standing| Reverse(rank(standing)));
        let mut place = 1;
        for level in standings.chunk_by_mut(|above, below| rank(above) == rank(below)) {
            level.iter_mut().for_each(|standing| standing.place = place);
            place += level.len();
        }
        standings
    }

    /// The guests, with the results that the round which is on has so far.
    pub(super) fn scored_guests(&self, matches: &Matches) -> Vec<Guest> {
        let mut guests = self.guests.clone();
        for guest in guests.iter_mut().filter(|_| self.stage == Stage::Playing) {
            if let Some(game) = played_game(guest, matches) {
                guest.record(game);
            }
        }
        guests
    }
}

/// An opponent counts once for each game, and the computer adds nothing.
fn opponents_points(guest: &Guest, guests: &[Guest]) -> usize {
    let times_met = |badge: Badge| -> usize {
        let kept = guest.games.iter().filter(|game| game.opponent == Some(badge)).count();
        // Covers a game that is unfinished, or that is no longer kept.
        kept.max(usize::from(guest.opponents & badge.bit() != 0))
    };
    guests.iter().map(|other| other.points * times_met(other.badge)).sum()
}

/// A guest's game of the latest round, once it has a result.
fn played_game(guest: &Guest, matches: &Matches) -> Option<PlayedGame> {
    let online = matches.get(guest.match_id?)?;
    let room_game = online.room_game()?;
    let side = room_game.side_of(guest.badge)?;
    let result = match online.result_in_room()? {
        Outcome::Won(winner) if winner == side => GameResult::Win,
        Outcome::Won(_) => GameResult::Loss,
        Outcome::Draw => GameResult::Draw,
    };
    Some(PlayedGame { round: room_game.round, opponent: room_game.badge_of(side.other()), result })
}
