//! An online match that belongs to a room, and what the room does to it.

use serde::{Deserialize, Serialize};

use super::{OnlineEvent, OnlineMatch, Pairing};
use crate::{
    play::{Badge, Code, EarlyEnd, keywords},
    rules::{Mark, Outcome, Position},
};

/// A turn that takes longer than this loses, if the round is ended before the other side has replied.
const STALLING_MS: u64 = 60 * 1000;

/// A game's place in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomGame {
    pub code: Code,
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
    Left,
    Removed,
}

keywords!(Attendance { Here => "here", Absent => "absent", Left => "left", Removed => "removed" });

impl Attendance {
    pub fn is_member(self) -> bool {
        matches!(self, Self::Here | Self::Absent)
    }
}

impl RoomGame {
    pub fn new(code: Code, round: usize, badges: [Option<Badge>; 2], now: u64) -> Self {
        Self {
            code,
            round,
            badges,
            attendance: [Attendance::Here; 2],
            first_result: None,
            turn_began: Some(now),
            slow_mover: None,
            notice: RoomNotice::RoundIsOn,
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

    /// The board of that game. None if a rematch of format 2 has replaced it.
    pub fn position_in_room(&self) -> Option<&Position> {
        match self.room_game()?.first_result {
            Some(_) => Some(self.first_game.as_ref()?.position()),
            None => Some(self.current.game().position()),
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
            Attendance::Here | Attendance::Absent => None,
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
