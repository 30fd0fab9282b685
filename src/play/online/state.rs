//! What is stored of an online match.

use serde::{Deserialize, Serialize};

use super::{
    GameClock, Offer, Offers, OnlineEvent, Pairing, Proposal, Reactions, Seats, TimeControl,
};
use crate::{
    play::{Badge, Id, Match, NewBoard, Opponent, Score, Settings},
    rules::{Game, Mark},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OnlineMatch {
    pub current: Match,
    pub event: OnlineEvent,
    pub seats: Seats,
    /// X's and O's, which stay when a seat moves. A room's game has those of its room instead.
    pub(super) badges: [Option<Badge>; 2],
    pub offers: Offers,
    #[serde(default, skip_serializing_if = "Reactions::is_unused")]
    pub reactions: Reactions,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<GameClock>,
    /// Whether any of its games has had a move.
    pub was_played: bool,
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
    Answer,
}

impl OnlineMatch {
    pub(super) fn new(settings: Settings, starter: Mark, seats: Seats) -> Self {
        Self {
            current: Match::new(1, settings, settings.new_game(starter), Score::default()),
            event: OnlineEvent::Invited,
            seats,
            badges: Badge::for_players(seats.x, seats.o),
            offers: Offers::default(),
            reactions: Reactions::default(),
            clock: None,
            was_played: false,
            pairing: None,
            first_game: None,
            game_began: 1,
            board_changed: 1,
            last_posts: Vec::new(),
        }
    }

    /// A match with the inviter as X, and O's seat free.
    pub fn invite(inviter: Id, board: &NewBoard, clock: Option<TimeControl>) -> Self {
        let opening = board.settings.opening.on(board.settings.rules);
        let settings =
            Settings { opponent: Opponent::Human, side: Mark::X, opening, ..board.settings };
        let clock = clock.map(GameClock::new);
        Self { clock, ..Self::new(settings, board.game.starter(), Seats::new(inviter, None)) }
    }

    pub fn version(&self) -> u64 {
        self.current.version()
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats.o.is_none()
    }

    pub fn is_between_friends(&self) -> bool {
        self.pairing.is_none()
    }

    /// None for a free seat, and for the computer.
    pub fn badge_of(&self, side: Mark) -> Option<Badge> {
        self.room_game().map_or(self.badges, |room_game| room_game.badges)[side as usize]
    }

    /// Whether it is over, with nothing left to answer.
    pub fn is_finished(&self) -> bool {
        self.event == OnlineEvent::Cancelled
            || (self.current.outcome().is_some() && self.offers.open().next().is_none())
    }

    /// The open offer that this visitor can answer, or else their own.
    pub fn offer_for(&self, visitor: Id) -> Option<Offer> {
        let is_own = |offer: &Offer| self.is_maker(visitor, *offer);
        let others = self.offers.open().find(|offer| !is_own(offer));
        others
            .filter(|_| self.seats.side_of(visitor).is_some())
            .or_else(|| self.offers.open().find(is_own))
    }

    pub fn is_maker(&self, visitor: Id, offer: Offer) -> bool {
        match offer.proposal {
            Proposal::Seat(watcher) => watcher == visitor,
            _ => self.seats.side_of(visitor) == Some(offer.side),
        }
    }

    /// What this visitor has to do here, if anything.
    pub fn awaits(&self, visitor: Id) -> Option<Awaited> {
        match self.offer_for(visitor) {
            Some(offer) if !self.is_maker(visitor, offer) => Some(Awaited::Answer),
            _ => self.is_turn_of(visitor).then_some(Awaited::Move),
        }
    }

    /// Whether the last thing that happened is that a game began.
    pub fn has_just_begun(&self) -> bool {
        matches!(self.event, OnlineEvent::Joined | OnlineEvent::Paired | OnlineEvent::Rematched)
    }

    /// Whether the very last change put the next game in the place of a finished one.
    pub fn has_just_replaced_game(&self) -> bool {
        self.event == OnlineEvent::Rematched && self.game_began == self.version()
    }

    /// Whether a game is under way, and this visitor is to move.
    pub fn is_turn_of(&self, visitor: Id) -> bool {
        self.seats.side_of(visitor) == Some(self.current.game().player_to_act())
            && !self.has_free_seat()
            && self.current.outcome().is_none()
    }
}
