//! What can be asked of an online match, by whom, and what comes of it.

use super::{Attendance, Reaction};
use crate::{
    play::{Id, MoveError, Preset, action::form_fields, keywords},
    rules::{Choice, Mark, Square},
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
    /// Plays a forbidden point, after the question.
    PlayAnyway(Square),
    Choose(Choice),
    Join,
    Resign,
    /// Withdraws an invitation.
    Cancel,
    /// Takes the seat whose private link was opened.
    ClaimSeat,
    // Each of these makes an offer. If the other player has made the same, it accepts theirs.
    AskTakeback,
    OfferDraw,
    Rematch,
    ChangeGame(Preset),
    AskSeat(Mark),
    // These name an offer by its version.
    Accept(u64),
    Decline(u64),
    Withdraw(u64),
    React(Reaction),
    MuteReactions,
    UnmuteReactions,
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
        Cancel => "cancel",
        ClaimSeat => "claim",
        AskTakeback => "ask-takeback",
        OfferDraw => "offer-draw",
        Rematch => "rematch",
        MuteReactions => "mute",
        UnmuteReactions => "unmute",
        MoreTime => "more-time",
        ClaimWin => "claim-win",
        CallOff => "call-off",
        FindOpponent => "find-opponent",
    },
    with_value: {
        Play => "cell",
        PlayAnyway => "anyway",
        Choose => "choose",
        ChangeGame => "preset",
        AskSeat => "seat",
        Accept => "accept",
        Decline => "decline",
        Withdraw => "withdraw",
        React => "react",
    },
});

/// The last thing that happened, so that a page drawn later can still tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineEvent {
    Invited,
    Joined,
    Paired,
    Played,
    EndedEarly,
    Offered,
    Withdrew,
    /// By this side.
    Declined(Mark),
    /// This side's move.
    TookBack(Mark),
    /// The next game has begun, with the same rules or others.
    Rematched,
    /// Nothing can follow it.
    Cancelled,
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
    Offered => "offer",
    Withdrew => "withdraw",
    Declined(Mark::X) => "x-declined",
    Declined(Mark::O) => "o-declined",
    TookBack(Mark::X) => "x-took-back",
    TookBack(Mark::O) => "o-took-back",
    Rematched => "rematch",
    Cancelled => "cancel",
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
    /// Another offer has yet to be answered.
    OfferIsOpen,
    NoOffer,
    NotYoursToAnswer,
    OnlyFriends,
    NothingToTakeBack,
    NoDrawInRoom,
    TooManyReactions,
    Cancelled,
    AlreadyJoined,
    NoSeatKey,
    AskedTooSoon {
        minutes: usize,
    },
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
