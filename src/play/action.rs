//! What can be asked of a match, by whom, and what comes of it.

use serde::Deserialize;

use super::Id;
use crate::rules::{IllegalMove, Level, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Whoever holds the cookie that a local match is in.
    Owner,
    /// Someone at an online match, with a seat or without.
    Visitor(Id),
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
    Choose(Level),
    /// Brings back the game that was set aside.
    Resume,
    Join,
    Resign,
    /// Offers a rematch, or accepts the other player's offer.
    Rematch,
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
    Resigned,
    OfferedRematch,
    Rematched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The form was drawn from an earlier version of the match.
    Stale,
    Illegal(IllegalMove),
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
}

impl From<IllegalMove> for Refusal {
    fn from(why: IllegalMove) -> Self {
        Self::Illegal(why)
    }
}
