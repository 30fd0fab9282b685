//! What can be asked of a match, by whom, and what comes of it.

use serde::Deserialize;

use super::Id;
use crate::rules::{Difficulty, IllegalMove, Mark, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Whoever holds the cookie that a local match is in.
    Owner,
    Visitor(Visit),
}

/// Someone at an online match, with a seat or without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub id: Id,
    /// Milliseconds since 1970.
    pub at: u64,
    /// The seat whose private link they have opened.
    pub key_to: Option<Mark>,
}

impl Visit {
    pub fn new(id: Id, at: u64) -> Self {
        Self { id, at, key_to: None }
    }
}

/// A button names one in its `do` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    #[serde(skip)]
    Play(Square),
    Undo,
    Redo,
    ResetScore,
    /// Asks for advice, and changes nothing.
    Hint,
    /// Only takes up the board that the form was drawn on.
    Begin,
    /// Starts a game at a level.
    #[serde(skip)]
    Choose(Difficulty),
    /// Brings back the game that was set aside.
    Resume,
    Join,
    Resign,
    /// Offers a rematch, or accepts the other player's offer.
    Rematch,
    DeclineRematch,
    /// Withdraws an invitation.
    Cancel,
    /// Takes the seat whose private link was opened.
    Claim,
    #[serde(skip)]
    AskSeat(Mark),
    GrantSeat,
    RefuseSeat,
    /// Starts the clock again, for a stranger who has been warned.
    MoreTime,
    ClaimWin,
}

/// The last thing that happened, so that a page drawn later can still tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Started,
    Played,
    Undid,
    Redid,
    ResetScore,
    Resumed,
    Joined,
    Paired,
    EndedEarly,
    OfferedRematch,
    Rematched,
    DeclinedRematch(Mark),
    /// Nothing can follow it.
    Cancelled,
    AskedSeat,
    RefusedSeat(Mark),
    MovedSeat(Mark),
    GotMoreTime,
    RoomChanged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The form was drawn from an earlier version of the match.
    Stale,
    Illegal(IllegalMove),
    /// The square of the mark that this very move would remove.
    Fading(Square),
    OutOfTurn,
    NothingToUndo,
    NothingToRedo,
    NothingToResume,
    OnlyLocal,
    OnlyOnline,
    AlreadySeated,
    SeatTaken,
    NotJoined,
    Watching,
    NoOpponent,
    NotOver,
    AlreadyOffered,
    NoOffer,
    Cancelled,
    AlreadyJoined,
    NoKey,
    AlreadyAsked,
    AskedTooSoon {
        minutes: usize,
    },
    NoRequest,
    NotYoursToGrant,
    PairedSeat,
    /// By the host of the game's room.
    Removed(Mark),
    /// A room's next round leaves no time for a rematch.
    NextRound,
    NoTimeToGive,
    NothingToClaim,
}

impl Refusal {
    pub fn of_move(position: &Position, why: IllegalMove) -> Self {
        match why {
            IllegalMove::Taken { square, .. } if position.fading() == Some(square) => {
                Self::Fading(square)
            }
            why => Self::Illegal(why),
        }
    }
}

impl From<IllegalMove> for Refusal {
    fn from(why: IllegalMove) -> Self {
        Self::Illegal(why)
    }
}
