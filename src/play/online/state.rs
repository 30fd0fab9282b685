//! What is stored of an online match.

use serde::{Deserialize, Serialize};

use super::{OnlineEvent, Pairing, Seats};
use crate::{
    play::{Id, Match, NewBoard, Opponent, Score, Settings},
    rules::{Game, Mark},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OnlineMatch {
    pub current: Match,
    pub event: OnlineEvent,
    pub seats: Seats,
    /// The side that has offered a rematch.
    pub rematch_offer: Option<Mark>,
    /// None between friends.
    pub pairing: Option<Pairing>,
    /// In a room, once a rematch has begun: the game that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) first_game: Option<Game>,
    /// The version at which this game of the series began.
    pub(super) game_began: u64,
    /// The version at which the board last changed.
    pub(super) board_changed: u64,
    /// The digests of the last posts that were carried out.
    #[serde(default)]
    pub(super) last_posts: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    Move,
    RematchOffer,
    SeatRequest,
}

impl OnlineMatch {
    pub(super) fn new(settings: Settings, starter: Mark, seats: Seats) -> Self {
        Self {
            current: Match::new(1, settings, Game::new(settings.rules, starter), Score::default()),
            event: OnlineEvent::Invited,
            seats,
            rematch_offer: None,
            pairing: None,
            first_game: None,
            game_began: 1,
            board_changed: 1,
            last_posts: Vec::new(),
        }
    }

    /// A match with the inviter as X, and O's seat free.
    pub fn invite(inviter: Id, board: &NewBoard) -> Self {
        let settings = Settings { opponent: Opponent::Human, side: Mark::X, ..board.settings };
        Self::new(settings, board.game.starter(), Seats::new(inviter, None))
    }

    pub fn version(&self) -> u64 {
        self.current.version()
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats.o.is_none()
    }

    /// Whether it is over, with nothing left to answer.
    pub fn is_finished(&self) -> bool {
        self.event == OnlineEvent::Cancelled
            || (self.current.outcome().is_some()
                && self.rematch_offer.is_none()
                && self.seats.request.is_none())
    }

    /// What this visitor has to answer here, if anything.
    pub fn awaits(&self, visitor: Id) -> Option<Awaited> {
        let side = self.seats.side_of(visitor)?;
        if self.seats.request.is_some() {
            Some(Awaited::SeatRequest)
        } else if self.rematch_offer == Some(side.other()) {
            Some(Awaited::RematchOffer)
        } else {
            self.is_turn_of(visitor).then_some(Awaited::Move)
        }
    }

    /// Whether the last thing that happened is that a game began.
    pub fn has_just_begun(&self) -> bool {
        matches!(self.event, OnlineEvent::Joined | OnlineEvent::Paired | OnlineEvent::Rematched)
    }

    /// Whether a game is under way, and this visitor is to move.
    pub fn is_turn_of(&self, visitor: Id) -> bool {
        self.seats.side_of(visitor) == Some(self.current.game().position().turn())
            && !self.has_free_seat()
            && self.current.outcome().is_none()
    }
}
