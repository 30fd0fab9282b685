//! The type of each variable that a message may name, and the keys that a message selects it by.
#![expect(non_camel_case_types, reason = "each is named as it is in the Fluent files")]

use fluent_bundle::FluentValue;

use super::Text;
use crate::{
    coach::MistakeKind,
    engine::Value,
    play::Keyword,
    rules::{Difficulty, Direction, Foul, Mark, Outcome, Rules, SmallBoard, Square},
};

pub type square = Square;
pub type second_square = Square;
pub type reply = Square;
pub type better = Square;
pub type from = Square;
pub type to = Square;

pub type count = usize;
pub type number = usize;
pub type total = usize;
pub type size = usize;
pub type least = usize;
pub type most = usize;
pub type limit = usize;
pub type per_minute = usize;
pub type invitation_days = usize;
pub type overline = usize;
pub type increment = usize;
pub type seconds = usize;
pub type month = usize;

pub type wins = usize;
pub type losses = usize;
pub type draws = usize;

pub type button = str;
pub type code = str;
pub type code_line = str;
pub type date = str;
pub type dimensions = str;
pub type game = str;
pub type level_name = str;
pub type length = str;
pub type list = str;
pub type player_x = str;
pub type prospect = str;
pub type score = str;
pub type square_name = str;
pub type title = str;
pub type typed = str;
pub type url = str;
pub type year = str;
pub type letter = str;
pub type player = str;
pub type player_o = str;
pub type boards_unpruned = str;
pub type boards = str;
pub type score_elsewhere = str;
pub type animal = str;
pub type colour = str;
/// From `Words::side`.
pub type side = str;
pub type other_side = str;
pub type stone = Mark;
pub type foul = Foul;
pub type who = Who;
pub type rival = Who;
pub type level = LevelName;
pub type board = SmallBoard;
pub type direction = Direction;
pub type result = Outcome;
pub type worth = Value;
pub type mistake = MistakeKind;
pub type standing = Standing;

/// A player, as the reader knows them.
#[derive(Clone)]
pub enum Who {
    You,
    Computer,
    /// By their side, their badge or their number.
    Named(Text),
}

/// What a level is called. Among five, those between Easy and Hard go by their numbers.
#[derive(Clone, Copy)]
pub enum LevelName {
    Word(Difficulty),
    Number(usize),
}

impl LevelName {
    pub fn of(level: Difficulty, rules: Rules) -> Self {
        match level {
            Difficulty::Medium if Difficulty::ladder(rules) == Difficulty::ALL => Self::Number(2),
            Difficulty::Tricky => Self::Number(3),
            Difficulty::Tough => Self::Number(4),
            Difficulty::Easy | Difficulty::Medium | Difficulty::Hard => Self::Word(level),
        }
    }
}

/// How a position stands for the side that it favours.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Won,
    Winning,
    Ahead,
    Even,
    Drawn,
    Unknown,
}

pub trait Variable {
    fn value(&self) -> FluentValue<'_>;
}

impl Variable for usize {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Variable for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Variable for Square {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Variable for Mark {
    fn value(&self) -> FluentValue<'_> {
        self.letter().into()
    }
}

impl Variable for Foul {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            Self::Overline => "overline",
            Self::TwoFours => "two-fours",
            Self::TwoThrees => "two-threes",
        })
    }
}

impl Variable for Outcome {
    fn value(&self) -> FluentValue<'_> {
        self.word().into()
    }
}

impl Variable for LevelName {
    fn value(&self) -> FluentValue<'_> {
        match self {
            Self::Word(level) => level.word().into(),
            Self::Number(number) => number.into(),
        }
    }
}

impl Variable for Who {
    fn value(&self) -> FluentValue<'_> {
        match self {
            Self::You => "you".into(),
            Self::Computer => "computer".into(),
            Self::Named(name) => name.value(),
        }
    }
}

impl Variable for SmallBoard {
    fn value(&self) -> FluentValue<'_> {
        let keys = [
            ["top-left", "top", "top-right"],
            ["left", "centre", "right"],
            ["bottom-left", "bottom", "bottom-right"],
        ];
        keys.as_flattened()[self.index()].into()
    }
}

impl Variable for Direction {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            Self::Across => "across",
            Self::Down => "down",
            Self::Falling => "falling",
            Self::Rising => "rising",
        })
    }
}

impl Variable for Value {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match *self {
            Self::Win(_) => "win",
            Self::Draw => "draw",
            Self::Loss(_) => "loss",
            Self::Estimate(_) => "estimate",
        })
    }
}

impl Variable for MistakeKind {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            Self::ThrewWin => "threw-win",
            Self::ThrewDraw => "threw-draw",
            Self::Blundered => "blundered",
            Self::Hastened => "hastened",
            Self::AllowedWin => "allowed-win",
            Self::MissedWin => "missed-win",
            Self::Slipped => "slipped",
            Self::Hopeless => "hopeless",
        })
    }
}

impl Variable for Standing {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            Self::Won => "won",
            Self::Winning => "winning",
            Self::Ahead => "ahead",
            Self::Even => "even",
            Self::Drawn => "drawn",
            Self::Unknown => "unknown",
        })
    }
}
