//! Who has not come to their game or is holding it up, and what the end of a round makes of that.

use super::{Guest, Room, Stage};
use crate::{
    play::{
        Badge, EarlyEnd, Id,
        matchmaking::Matches,
        online::{Attendance, OnlineMatch},
    },
    rules::Mark,
};

/// A guest who has given no sign for this long has not come today.
const AWAY_AFTER_MS: u64 = 2 * 60 * 60 * 1000;
/// A sign is stored only if the last one is older than this, so that most pages cost no write.
const SIGN_EVERY_MS: u64 = 30 * 60 * 1000;

/// What becomes of the games that a round's end finds unfinished.
#[derive(Clone, Copy)]
pub(super) enum Unfinished {
    /// Whoever is missing, or is holding a game up at this time, loses it. The others are draws.
    ForfeitsAt(u64),
    AllDraws,
}

impl Guest {
    /// Whether they have given no sign of life in their game of the round that is on.
    pub(super) fn is_missing(&self, matches: &Matches) -> bool {
        self.seat(matches).is_some_and(|(online, side)| self.is_awaited && !online.has_acted(side))
    }

    /// Their match of the latest round, and their side in it.
    pub(super) fn seat<'a>(&self, matches: &'a Matches) -> Option<(&'a OnlineMatch, Mark)> {
        let online = matches.get(self.match_id?)?;
        Some((online, online.room_game()?.side_of(self.badge)?))
    }
}

impl Room {
    pub(super) fn is_long_unseen(&self, guest: &Guest, now: u64) -> bool {
        let last_sign = guest.seen_at.or((self.closed_at > 0).then_some(self.closed_at));
        last_sign.is_some_and(|at| now.saturating_sub(at) >= AWAY_AFTER_MS)
    }

    /// Those who have not come today. That waits for the end of their round, and leaves a closed room's results as they are.
    pub(super) fn newly_away(&self, now: u64) -> Vec<Badge> {
        let must_wait = |guest: &Guest| {
            self.stage == Stage::Closed
                || (self.stage == Stage::Playing && guest.match_id.is_some())
        };
        let away =
            self.attending().filter(|guest| !must_wait(guest) && self.is_long_unseen(guest, now));
        away.map(|guest| guest.badge).collect()
    }

    pub(super) fn note_who_is_away(&mut self, now: u64) {
        for badge in self.newly_away(now) {
            if let Some(guest) = self.with_badge_mut(badge) {
                (guest.was_sitting_out, guest.attendance) = (!guest.is_here(), Attendance::Away);
            }
        }
    }

    /// Whether the room has to be told that this visitor is at one of its pages.
    pub fn needs_sign_from(&self, visitor: Id, now: u64) -> bool {
        self.member(visitor).is_some_and(|guest| {
            let is_old = guest.seen_at.is_none_or(|at| now.saturating_sub(at) >= SIGN_EVERY_MS);
            is_old
                || (guest.attendance == Attendance::Away
                    && self.stage != Stage::Closed
                    && self.check_place(Some(guest)).is_ok())
        })
    }

    /// One who was away is here again, if there is a place.
    pub(super) fn note_sign(&mut self, visitor: Id, now: u64) {
        let may_return =
            self.stage != Stage::Closed && self.check_place(self.guest(visitor)).is_ok();
        if let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == visitor) {
            guest.seen_at = Some(now);
            if guest.attendance == Attendance::Away && may_return {
                guest.attendance = Attendance::Here;
            }
        }
    }

    /// Whether a visitor is wanted at their game. One that is over still has to be opened, or it scores nothing.
    pub fn calls(&self, matches: &Matches, visitor: Id) -> bool {
        let guest = self.guest(visitor).filter(|it| it.is_here() && self.stage == Stage::Playing);
        guest.is_some_and(|guest| {
            guest.is_missing(matches)
                || guest.seat(matches).is_some_and(|(online, _)| online.result_in_room().is_none())
        })
    }

    /// Who would lose if the round were ended now.
    pub fn forfeits(&self, matches: &Matches, now: u64) -> Vec<Badge> {
        let losers = self.guests.iter().filter(|guest| {
            guest.seat(matches).is_some_and(|(online, side)| {
                self.forfeiting(matches, online, Unfinished::ForfeitsAt(now)).contains(&side)
            })
        });
        losers.map(|guest| guest.badge).collect()
    }

    /// Who has to sit out after the round: those who never came, or who forfeit without having moved.
    pub(super) fn absentees(&self, matches: &Matches, unfinished: Unfinished) -> Vec<Badge> {
        let is_absent = |guest: &&Guest| {
            guest.is_missing(matches)
                || guest.seat(matches).is_some_and(|(online, side)| {
                    !online.has_acted(side)
                        && self.forfeiting(matches, online, unfinished).contains(&side)
                })
        };
        let absent = self.guests.iter().filter(|guest| guest.is_here()).filter(is_absent);
        absent.map(|guest| guest.badge).collect()
    }

    /// How the end of the round ends a game, if that is unfinished.
    pub(super) fn early_end(
        &self,
        matches: &Matches,
        online: &OnlineMatch,
        unfinished: Unfinished,
    ) -> EarlyEnd {
        match self.forfeiting(matches, online, unfinished)[..] {
            [] => match self.missing_sides(matches, online).first() {
                Some(&side) => EarlyEnd::StoppedWithout(side),
                None => EarlyEnd::Stopped,
            },
            [loser] => EarlyEnd::Forfeited(loser),
            _ => EarlyEnd::Unplayed,
        }
    }

    fn missing_sides(&self, matches: &Matches, online: &OnlineMatch) -> Vec<Mark> {
        let guest = |side: Mark| self.with_badge(online.room_game()?.badge_of(side)?);
        let is_missing = |&side: &Mark| guest(side).is_some_and(|guest| guest.is_missing(matches));
        [Mark::X, Mark::O].into_iter().filter(is_missing).collect()
    }

    fn forfeiting(
        &self,
        matches: &Matches,
        online: &OnlineMatch,
        unfinished: Unfinished,
    ) -> Vec<Mark> {
        let (missing, both) = (self.missing_sides(matches, online), vec![Mark::X, Mark::O]);
        match (&missing[..], unfinished) {
            _ if online.result_in_room().is_some() => Vec::new(),
            ([_, _], _) => both,
            (_, Unfinished::AllDraws) => Vec::new(),
            ([], Unfinished::ForfeitsAt(now)) => online.staller(now).into_iter().collect(),
            // A page can open by itself, so the other wins only by playing when it is their turn.
            (&[side], Unfinished::ForfeitsAt(now)) if online.overdue(now) == Some(side.other()) => {
                both
            }
            _ => missing,
        }
    }
}
