//! What a game's forms send, and what comes of it.

use serde::Deserialize;

use super::{problem::Problem, question::Question};
use crate::{
    coach::Hint,
    play::{Action, Keyword, Record, Setup},
};

#[derive(Deserialize)]
struct Fields {
    v: u64,
    new: Option<String>,
    cell: Option<String>,
    typed: Option<String>,
    level: Option<String>,
    seat: Option<String>,
    #[serde(rename = "do")]
    button: Option<Action>,
}

#[derive(Deserialize)]
#[serde(try_from = "Fields")]
pub struct Press {
    /// The version of the match that the form was drawn from.
    pub version: u64,
    /// The new board that the form was drawn on, if it was.
    pub setup: Option<Setup>,
    /// What is asked for, or why that makes no sense.
    pub action: Result<Action, Problem>,
    /// The text that was sent as a square. It may be a question.
    pub cell: Option<String>,
    /// Whether that came from the move field.
    pub is_typed: bool,
}

impl TryFrom<Fields> for Press {
    type Error = Problem;

    fn try_from(fields: Fields) -> Result<Self, Problem> {
        let action = match (fields.button, &fields.cell, &fields.level, &fields.seat) {
            (Some(action), None, None, None) => Ok(action),
            (None, Some(text), None, None) => {
                text.parse().map(Action::Play).map_err(|_| Problem::not_a_square(text))
            }
            (None, None, Some(level), None) => Ok(Action::Choose(keyword(level)?)),
            (None, None, None, Some(side)) => Ok(Action::AskSeat(keyword(side)?)),
            _ => return Err(Problem::UnreadableForm),
        };
        let setup = fields.new.as_deref().map(Setup::from_record).transpose();
        Ok(Self {
            version: fields.v,
            setup: setup.map_err(|_| Problem::UnreadableForm)?,
            action,
            is_typed: fields.typed.is_some(),
            cell: fields.cell,
        })
    }
}

pub fn keyword<K: Keyword>(word: &str) -> Result<K, Problem> {
    K::from_word(word).ok_or(Problem::UnreadableForm)
}

/// What a request came to.
pub enum Turn {
    /// Nothing was pressed on a game's page, so this one is to be read from the top.
    Arrived,
    Done,
    /// Done, by way of the move field.
    Typed,
    Hinted(Hint),
    Asked(Question),
    /// The focus and the text of the form are given back, to be corrected.
    Refused {
        why: Problem,
        pressed: Option<Action>,
        typed: Option<String>,
    },
}

impl Turn {
    /// A refusal that no control is to blame for.
    pub fn refused(why: Problem) -> Self {
        Self::Refused { why, pressed: None, typed: None }
    }

    pub fn problem(&self) -> Option<&Problem> {
        match self {
            Self::Refused { why, .. } => Some(why),
            _ => None,
        }
    }
}
