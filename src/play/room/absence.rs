//! Who has not come to their game or is holding it up, and what the end of a round makes of that.

use super::{Guest, Room, Stage};
use crate::{
    play::{Badge, EarlyEnd, Id, matchmaking::Matches, online::OnlineMatch},
    rules::Mark,
};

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
