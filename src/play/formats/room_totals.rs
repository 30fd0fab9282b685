//! Rooms of formats 2 and 3 kept running totals for each guest. Format 2 listed none of the games
//! behind them, and format 3 only some. What the list does not account for is carried beside it.

use serde::Deserialize;

use crate::play::{
    Badge,
    room::{Room, Stage, UnlistedGames},
};

#[derive(Deserialize)]
pub struct RoomTotals {
    guests: Vec<GuestTotals>,
}

/// The points are those of the rounds that have ended. The other two count the round that is on too.
#[derive(Deserialize)]
struct GuestTotals {
    points: usize,
    /// A bit for each badge that they were paired with.
    opponents: u64,
    /// Their games against the computer.
    byes: u16,
}

impl RoomTotals {
    pub fn carry_into(self, room: &mut Room) {
        for (index, totals) in self.guests.into_iter().enumerate() {
            let guest = &room.guests[index];
            // The round that is on will be listed when it ends.
            let current = guest.match_id.filter(|_| room.stage == Stage::Playing).map(|id| {
                let mut others = room.guests.iter().filter(|other| other.badge != guest.badge);
                others.find(|other| other.match_id == Some(id)).map(|other| other.badge)
            });
            let bits = (0..Badge::NAMES).filter(|bit| totals.opponents >> bit & 1 == 1);
            let byes = std::iter::repeat_n(None, totals.byes.into());
            let mut opponents: Vec<Option<Badge>> = bits.map(Badge::numbered).chain(byes).collect();
            for listed in guest.opponents().chain(current) {
                if let Some(place) = opponents.iter().position(|&other| other == listed) {
                    opponents.remove(place);
                }
            }
            let points = totals.points.saturating_sub(guest.points());
            room.guests[index].unlisted = UnlistedGames { points, opponents };
        }
    }
}
