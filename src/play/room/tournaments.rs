//! One tournament after another in the same room.

use serde::{Deserialize, Serialize};

use super::{Guest, Label, Room, Stage};
use crate::play::{Badge, Preset, matchmaking::Matches, online::Attendance};

/// Every result is kept, so these bound a room's row, and its workbook.
pub const MAX_ROUNDS: usize = 200;
pub const MAX_ROUNDS_IN_ALL: usize = 2000;
pub const MAX_TOURNAMENTS: usize = 500;

/// What a list of tournaments shows of one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub number: usize,
    /// That of its last round.
    pub game: Preset,
    pub rounds: usize,
    pub began_at: Option<u64>,
    /// Whoever is first, if anybody has a point.
    pub leader: Option<Badge>,
}

impl Room {
    pub fn summary(&self, matches: &Matches) -> Summary {
        let first = self.standings(matches).into_iter().next().filter(|first| first.points > 0);
        let (number, game, rounds, began_at) =
            (self.tournament, self.game, self.round, self.began_at);
        Summary { number, game, rounds, began_at, leader: first.map(|first| first.guest.badge) }
    }

    pub fn has_had_round(&self) -> bool {
        self.round + self.earlier_rounds > 0
    }

    /// Begins another tournament with the same code, guests and badges. One that had no round is not kept.
    pub(super) fn play_again(&mut self, now: u64) {
        if self.round > 0 {
            self.to_archive.push(self.results_alone());
            self.tournament += 1;
        }
        self.earlier_rounds += self.round;
        (self.round, self.stage, self.began_at) = (0, Stage::BetweenRounds, None);
        for guest in &mut self.guests {
            guest.has_earlier_results |= guest.was_ever_paired();
            (guest.match_id, guest.side_balance) = (None, 0);
            (guest.games, guest.unlisted) = Default::default();
            if guest.attendance == Attendance::Absent {
                guest.attendance = Attendance::Here;
            }
        }
        self.note_who_is_away(now);
        // Some who missed the last tournament may have opened the room while it was closed.
        let waiting = self.guests.iter().filter(|guest| {
            guest.attendance == Attendance::Away && !self.is_long_unseen(guest, now)
        });
        for visitor in Vec::from_iter(waiting.map(|guest| guest.id)) {
            self.note_sign(visitor, now);
        }
    }

    /// A copy with only those who took part, and nothing that a host can later change or revoke.
    fn results_alone(&self) -> Self {
        let played = self.guests.iter().filter(|guest| guest.was_ever_paired());
        let guests =
            played.map(|guest| Guest { label: Label::default(), ..guest.clone() }).collect();
        let Self { stage, tournament, began_at, round, closed_at, .. } = *self;
        Self {
            stage,
            tournament,
            began_at,
            round,
            closed_at,
            guests,
            ..Self::new(self.host, self.code, self.game)
        }
    }
}
