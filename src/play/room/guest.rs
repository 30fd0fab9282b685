//! What a room keeps of each guest. Their points and their opponents are worked out from their games.

use std::fmt;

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
    #[serde(default, skip_serializing_if = "Label::is_empty")]
    pub label: Label,
    /// When they last entered, or opened the room or a game. Formats 2 and 3 do not say.
    pub(super) seen_at: Option<u64>,
    /// While they are away: whether they had been absent before that.
    #[serde(default)]
    pub(super) was_sitting_out: bool,
    /// Whether an earlier tournament has a result of theirs, so that their badge is never given again.
    #[serde(default)]
    pub(super) has_earlier_results: bool,
    /// What their badge's link rests on. It is random, and then the key that was last used. Formats 2 and 3 have none.
    pub(super) link_seed: Option<Id>,
}

/// What a host has typed beside a badge. Nobody else may see it.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label(String);

impl Label {
    pub const MAX_CHARS: usize = 40;

    /// Its words with single spaces between them. None if that is too long.
    pub fn new(typed: &str) -> Option<Self> {
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
        let text = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        (text.chars().count() <= Self::MAX_CHARS).then_some(Self(text))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Hides the text, so that it cannot reach a log by accident.
impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Label")
    }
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
            label: Label::default(),
            seen_at: None,
            was_sitting_out: false,
            has_earlier_results: false,
            link_seed: Some(Id::random()),
        }
    }

    /// Whether they are paired in the next round.
    pub fn is_here(&self) -> bool {
        self.attendance == Attendance::Here
    }

    /// The same, except that going home for the day does not change it, and so changes no place.
    pub(super) fn turned_up(&self) -> bool {
        self.is_here() || (self.attendance == Attendance::Away && !self.was_sitting_out)
    }

    /// In this tournament.
    pub fn was_ever_paired(&self) -> bool {
        self.match_id.is_some() || !self.games.is_empty() || !self.unlisted.is_empty()
    }

    /// Whether nothing would be lost with their badge.
    pub(super) fn leaves_no_trace(&self) -> bool {
        !self.was_ever_paired() && !self.has_earlier_results && self.label.is_empty()
    }

    pub fn wins(&self) -> usize {
        self.games.iter().filter(|game| game.result == GameResult::Win).count()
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
