//! An online match that belongs to a room, and what the room does to it.

use serde::{Deserialize, Serialize};

use super::{OnlineEvent, OnlineMatch, Pairing};
use crate::{
    play::{Badge, Code, EarlyEnd, EndReason, Ending, Id, keywords},
    rules::{Game, Mark, Outcome},
};

/// A turn that takes longer than this loses, if the round is ended before the other side has replied.
const STALLING_MS: u64 = 60 * 1000;
/// The side to move is warned of that after this long.
const WARNING_MS: u64 = 40 * 1000;

/// A game's place in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomGame {
    pub code: Code,
    #[serde(default = "first_tournament")]
    pub tournament: usize,
    pub round: usize,
    /// X's, then O's. The computer has none.
    pub badges: [Option<Badge>; 2],
    /// X's, then O's.
    #[serde(default)]
    attendance: [Attendance; 2],
    /// Kept at a rematch, since only the first game counts in the room.
    pub(super) first_result: Option<Outcome>,
    /// Unknown in a game of format 2, until its next move.
    turn_began: Option<u64>,
    /// Who made the last move, if they took too long over it.
    slow_mover: Option<Mark>,
    pub notice: RoomNotice,
    /// How X and O finished, if the tournament ended with this game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placings: Option<[Option<Placing>; 2]>,
}

/// How a guest finished a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub place: usize,
    pub of: usize,
    pub points: usize,
    pub wins: usize,
}

/// A room of format 2 or 3 knew only one.
pub(in crate::play) fn first_tournament() -> usize {
    1
}

/// What the room has to tell a game's players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomNotice {
    RoundIsOn,
    RoundOver,
    NextRound,
    Closed,
}

keywords!(RoomNotice {
    RoundIsOn => "play",
    RoundOver => "over",
    NextRound => "next",
    Closed => "closed",
});

/// Whether a guest is paired in the next round, and if not, why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attendance {
    #[default]
    Here,
    /// They did not play their last game, and sit out until they say that they are back.
    Absent,
    /// They have not come today, and are here again as soon as they open the room.
    Away,
    Left,
    Removed,
}

keywords!(Attendance { Here => "here", Absent => "absent", Away => "away", Left => "left", Removed => "removed" });

impl Attendance {
    pub fn is_member(self) -> bool {
        self.takes_place() || self == Self::Away
    }

    /// Whether they count towards a full room.
    pub fn takes_place(self) -> bool {
        matches!(self, Self::Here | Self::Absent)
    }
}

impl RoomGame {
    pub fn new(
        code: Code,
        tournament: usize,
        round: usize,
        badges: [Option<Badge>; 2],
        now: u64,
    ) -> Self {
        Self {
            code,
            tournament,
            round,
            badges,
            attendance: [Attendance::Here; 2],
            first_result: None,
            turn_began: Some(now),
            slow_mover: None,
            notice: RoomNotice::RoundIsOn,
            placings: None,
        }
    }

    pub fn badge_of(self, side: Mark) -> Option<Badge> {
        self.badges[side as usize]
    }

    /// By badge, since a seat can move to another browser.
    pub fn side_of(self, badge: Badge) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&side| self.badge_of(side) == Some(badge))
    }

    pub fn attendance_of(self, side: Mark) -> Attendance {
        self.attendance[side as usize]
    }

    /// Whether a later round has begun, with a game for this side's player.
    pub fn has_next_game(self, side: Mark) -> bool {
        self.notice == RoomNotice::NextRound && self.attendance_of(side) == Attendance::Here
    }

    pub(super) fn note_move(&mut self, side: Mark, now: u64) {
        self.slow_mover = self.stalls_at().is_some_and(|moment| moment <= now).then_some(side);
        self.turn_began = Some(now);
    }

    fn stalls_at(self) -> Option<u64> {
        Some(self.turn_began?.saturating_add(STALLING_MS + 1))
    }

    /// A side whose player has left the room or was removed from it.
    pub fn departed(self) -> Option<(Mark, Attendance)> {
        let sides = [Mark::X, Mark::O].map(|side| (side, self.attendance_of(side)));
        sides.into_iter().find(|(_, attendance)| !attendance.is_member())
    }
}

impl OnlineMatch {
    pub fn room_game(&self) -> Option<RoomGame> {
        if let Pairing::Room(room_game) = self.pairing? { Some(room_game) } else { None }
    }

    pub fn room_notice(&self) -> Option<RoomNotice> {
        self.room_game().map(|room_game| room_game.notice)
    }

    /// The result of its first game, which is the one that counts in its room.
    pub fn result_in_room(&self) -> Option<Outcome> {
        self.room_game()?.first_result.or(self.current.outcome())
    }

    /// That game, and its ending. None if a rematch of format 2 has replaced it.
    pub fn game_in_room(&self) -> Option<(&Game, Option<Ending>)> {
        match self.room_game()?.first_result {
            Some(result) => {
                Some((self.first_game.as_ref()?, Some(Ending::stated(result, EndReason::Other))))
            }
            None => Some((self.current.game(), self.current.early_end().map(EarlyEnd::ending))),
        }
    }

    /// Whether a side has moved or resigned in the game that counts, or has gone on to a rematch.
    pub fn has_acted(&self, side: Mark) -> bool {
        let game = self.current.game();
        (0..game.cursor()).any(|index| game.mover(index) == side)
            || self.current.early_end() == Some(EarlyEnd::Resigned(side))
            || self.room_game().is_some_and(|room_game| room_game.first_result.is_some())
    }

    /// The side that is holding the game up. A late move does not pass the blame to the other.
    pub(in crate::play) fn staller(&self, now: u64) -> Option<Mark> {
        let game = self.current.game();
        let has_not_begun = (game.cursor() == 0).then(|| game.starter());
        self.overdue(now).or(has_not_begun).or(self.room_game()?.slow_mover)
    }

    /// The side to move, if it has kept the other waiting too long.
    pub(in crate::play) fn overdue(&self, now: u64) -> Option<Mark> {
        (self.stalls_at()? <= now).then(|| self.current.game().position().turn())
    }

    /// From when the side to move will have done so.
    pub fn stalls_at(&self) -> Option<u64> {
        self.room_game()?.stalls_at().filter(|_| self.result_in_room().is_none())
    }

    /// From when they are warned of that.
    pub fn warns_of_stalling_at(&self) -> Option<u64> {
        Some(self.stalls_at()? - (STALLING_MS + 1 - WARNING_MS))
    }

    pub(in crate::play) fn note_placings(&mut self, placing_of: impl Fn(Badge) -> Option<Placing>) {
        if let Some(room_game) = self.room_game() {
            let placings = Some(room_game.badges.map(|badge| placing_of(badge?)));
            self.update(RoomGame { placings, ..room_game }, None);
        }
    }

    /// Gives a badge's seat to the browser that has the badge now.
    pub(in crate::play) fn follow_badge(&mut self, badge: Badge, to: Id) {
        if let Some(side) = self.room_game().and_then(|room_game| room_game.side_of(badge)) {
            self.seats.hand_over(side, to, false);
            (self.event, self.current.version) =
                (OnlineEvent::MovedSeat(side), self.current.next_version());
        }
    }

    /// Passes on what the host has done. A game that still counts ends as `end`, and so does a rematch
    /// that could be taken for the next round's game.
    pub(in crate::play) fn notify(&mut self, notice: RoomNotice, end: EarlyEnd) {
        let Some(room_game) = self.room_game() else { return };
        let must_end = self.result_in_room().is_none() || notice == RoomNotice::NextRound;
        self.update(RoomGame { notice, ..room_game }, must_end.then_some(end));
    }

    /// Whoever goes from the room loses a game that is under way, and no rematch follows.
    pub(in crate::play) fn note_attendance(&mut self, badge: Badge, attendance: Attendance) {
        let Some(mut room_game) = self.room_game() else { return };
        let Some(side) = room_game.side_of(badge) else { return };
        room_game.attendance[side as usize] = attendance;
        let end = match attendance {
            Attendance::Here | Attendance::Absent | Attendance::Away => None,
            Attendance::Left => Some(EarlyEnd::Left(side)),
            Attendance::Removed => Some(EarlyEnd::Removed(side)),
        };
        self.update(room_game, end);
    }

    fn update(&mut self, room_game: RoomGame, end: Option<EarlyEnd>) {
        if let Some(end) = end.filter(|_| self.current.outcome().is_none()) {
            (self.current.early_end, self.event) = (Some(end), OnlineEvent::EndedEarly);
        } else if self.room_game() == Some(room_game) {
            return;
        } else {
            self.event = OnlineEvent::RoomChanged;
        }
        self.pairing = Some(Pairing::Room(room_game));
        self.drop_senseless_offers();
        self.current.version = self.current.next_version();
    }
}
