//! What a room keeps of each guest. Their points and their opponents are worked out from their games.

use serde::{Deserialize, Serialize};

use crate::play::{Badge, Id, keywords, online::Attendance};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    pub id: Id,
    pub badge: Badge,
    #[serde(default)]
    pub attendance: Attendance,
    /// Their match of the latest round.
    pub match_id: Option<Id>,
    /// Whether that round is on, and they have yet to open the match.
    #[serde(default)]
    pub is_awaited: bool,
    /// One for each round that they were paired in, once it has ended. None is ever taken out.
    #[serde(default)]
    pub games: Vec<PlayedGame>,
    #[serde(default, skip_serializing_if = "UnlistedGames::is_empty")]
    pub unlisted: UnlistedGames,
    /// Games as X, less games as O.
    pub side_balance: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub round: usize,
    /// The computer has no badge.
    pub opponent: Option<Badge>,
    pub result: GameResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win,
    Draw,
    Loss,
    /// They never opened the game.
    Absent,
}

keywords!(GameResult { Win => "win", Draw => "draw", Loss => "loss", Absent => "absent" });

/// Games of which a room of format 2 or 3 kept only the totals.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnlistedGames {
    pub points: usize,
    /// None stands for the computer.
    pub opponents: Vec<Option<Badge>>,
}

impl UnlistedGames {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl GameResult {
    fn points(self) -> usize {
        match self {
            Self::Win => 2,
            Self::Draw => 1,
            Self::Loss | Self::Absent => 0,
        }
    }
}

impl Guest {
    pub(super) fn new(id: Id, badge: Badge) -> Self {
        Self {
            id,
            badge,
            attendance: Attendance::Here,
            match_id: None,
            is_awaited: false,
            games: Vec::new(),
            unlisted: UnlistedGames::default(),
            side_balance: 0,
        }
    }

    /// Whether they are paired in the next round.
    pub fn is_here(&self) -> bool {
        self.attendance == Attendance::Here
    }

    pub fn was_ever_paired(&self) -> bool {
        self.match_id.is_some() || !self.games.is_empty() || !self.unlisted.is_empty()
    }

    pub fn points(&self) -> usize {
        self.unlisted.points + self.games.iter().map(|game| game.result.points()).sum::<usize>()
    }

    /// One for each game. None stands for the computer.
    pub fn opponents(&self) -> impl Iterator<Item = Option<Badge>> {
        self.unlisted.opponents.iter().copied().chain(self.games.iter().map(|game| game.opponent))
    }

    /// Their games against the computer.
    pub fn byes(&self) -> usize {
        self.opponents().filter(Option::is_none).count()
    }
}
