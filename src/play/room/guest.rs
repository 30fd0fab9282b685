//! What a room keeps of each guest.

use serde::{Deserialize, Serialize};

use crate::play::{Badge, Id, keywords, online::Attendance};

/// The latest games that are kept of each guest. It bounds the size of a room's row.
const MAX_GAMES_KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    pub id: Id,
    pub badge: Badge,
    #[serde(default)]
    pub attendance: Attendance,
    /// Their match of the latest round.
    pub match_id: Option<Id>,
    /// From the rounds that have ended.
    pub points: usize,
    /// Their games of those rounds. A room of format 2 kept only the points.
    #[serde(default)]
    pub games: Vec<PlayedGame>,
    /// Games as X, less games as O.
    pub side_balance: i64,
    /// The badges that they have played against, a bit each.
    pub opponents: u64,
    /// Their games against the computer.
    pub byes: usize,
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
}

keywords!(GameResult { Win => "win", Draw => "draw", Loss => "loss" });

impl Guest {
    pub(super) fn new(id: Id, badge: Badge) -> Self {
        Self {
            id,
            badge,
            attendance: Attendance::Here,
            match_id: None,
            points: 0,
            games: Vec::new(),
            side_balance: 0,
            opponents: 0,
            byes: 0,
        }
    }

    /// Whether they are paired in the next round.
    pub fn is_here(&self) -> bool {
        self.attendance == Attendance::Here
    }

    pub fn has_played(&self) -> bool {
        self.opponents != 0 || self.byes > 0 || self.points > 0
    }

    pub(super) fn record(&mut self, game: PlayedGame) {
        self.points += match game.result {
            GameResult::Win => 2,
            GameResult::Draw => 1,
            GameResult::Loss => 0,
        };
        self.games.push(game);
        self.games.drain(..self.games.len().saturating_sub(MAX_GAMES_KEPT));
    }
}
