//! What can be asked of a match, by whom, and what comes of it.

use super::Id;
use crate::rules::{IllegalMove, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Whoever holds the cookie that a local match is in.
    Owner,
    /// Someone at an online match, with a seat or without.
    Visitor(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Square),
    Undo,
    Redo,
    ResetScore,
    /// Asks for advice, and changes nothing.
    Hint,
    /// Only takes up the board that the form was drawn on.
    Begin,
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
    Joined,
    Resigned,
    OfferedRematch,
    Rematched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That page was out of date. This is the board now.")]
    Stale,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("It is not your move.")]
    OutOfTurn,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("That is not allowed in an online game.")]
    NotOnline,
    #[error("That is only for online games.")]
    OnlyOnline,
    #[error("You already have a seat.")]
    AlreadySeated,
    #[error("Someone else has taken the seat, so you are watching.")]
    SeatTaken,
    #[error("Press Join to play.")]
    NotJoined,
    #[error("You are watching: only the two players can do that.")]
    Watching,
    #[error("Nobody has joined yet.")]
    NoOpponent,
    #[error("A rematch can be offered once the game is over.")]
    NotOver,
    #[error("You have already offered a rematch.")]
    AlreadyOffered,
}
