//! What can be asked of an online match, by whom, and what comes of it.

use super::Attendance;
use crate::{
    play::{Id, MoveError, action::form_fields, keywords},
    rules::{Mark, Square},
};

/// Somebody at an online match, with a seat or without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub visitor: Id,
    pub now: u64,
    /// The seat whose private link they have opened.
    pub claimable_seat: Option<Mark>,
}

impl Visit {
    pub fn new(visitor: Id, now: u64) -> Self {
        Self { visitor, now, claimable_seat: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineAction {
    Play(Square),
    Join,
    Resign,
    /// Offers a rematch, or accepts the other player's offer.
    Rematch,
    DeclineRematch,
    /// Withdraws an invitation.
    Cancel,
    /// Takes the seat whose private link was opened.
    ClaimSeat,
    AskSeat(Mark),
    /// Takes back one's own request for a seat.
    WithdrawRequest,
    GrantSeat,
    RefuseSeat,
    /// Starts the turn's timer again, for a stranger who has been warned.
    MoreTime,
    ClaimWin,
    /// Ends a game in which a stranger has made no first move, and returns to the queue.
    CallOff,
    /// Joins the queue again after a game. The match itself does not change.
    FindOpponent,
}

form_fields!(OnlineAction {
    plain: {
        Join => "join",
        Resign => "resign",
        Rematch => "rematch",
        DeclineRematch => "decline-rematch",
        Cancel => "cancel",
        ClaimSeat => "claim",
        WithdrawRequest => "withdraw-request",
        GrantSeat => "grant-seat",
        RefuseSeat => "refuse-seat",
        MoreTime => "more-time",
        ClaimWin => "claim-win",
        CallOff => "call-off",
        FindOpponent => "find-opponent",
    },
    with_value: { Play => "cell", AskSeat => "seat" },
});

/// The last thing that happened, so that a page drawn later can still tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineEvent {
    Invited,
    Joined,
    Paired,
    Played,
    EndedEarly,
    OfferedRematch,
    Rematched,
    DeclinedRematch(Mark),
    /// Nothing can follow it.
    Cancelled,
    AskedSeat,
    WithdrewRequest,
    RefusedSeat(Mark),
    MovedSeat(Mark),
    GotMoreTime,
    RoomChanged,
}

keywords!(OnlineEvent {
    Invited => "start",
    Joined => "join",
    Paired => "pair",
    Played => "play",
    EndedEarly => "resign",
    OfferedRematch => "offer",
    Rematched => "rematch",
    DeclinedRematch(Mark::X) => "x-declined",
    DeclinedRematch(Mark::O) => "o-declined",
    Cancelled => "cancel",
    AskedSeat => "ask",
    WithdrewRequest => "withdraw",
    RefusedSeat(Mark::X) => "x-kept",
    RefusedSeat(Mark::O) => "o-kept",
    MovedSeat(Mark::X) => "x-moved",
    MovedSeat(Mark::O) => "o-moved",
    GotMoreTime => "time",
    RoomChanged => "room",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineRefusal {
    Move(MoveError),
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
    NoSeatKey,
    AlreadyAsked,
    AskedTooSoon {
        minutes: usize,
    },
    NoRequest,
    NotYoursToGrant,
    PairedSeat,
    /// This side's player is no longer in the game's room.
    Departed(Mark, Attendance),
    RoomClosed,
    CalledOff,
    CannotCallOff,
    NotStrangers,
    /// A room's next round leaves no time for a rematch.
    NextRound,
    NoTimeToGive,
    NothingToClaim,
}

impl From<MoveError> for OnlineRefusal {
    fn from(why: MoveError) -> Self {
        Self::Move(why)
    }
}
