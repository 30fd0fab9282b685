//! What a game's forms send, and what comes of it.

use serde::Deserialize;

use crate::{
    coach::Hint,
    play::{Action, FormField, Id, NewBoard, local::LocalAction, online::OnlineAction},
    rules::Square,
    web::{
        http::{FormRules, Problem},
        i18n::{Text, Words},
        ui::{BoardQuery, MOVE_FIELD},
    },
};

#[derive(Deserialize)]
#[serde(try_from = "RawForm")]
pub struct GameForm {
    /// The version of the match that the form was drawn from.
    pub version: u64,
    /// The new board that the form was drawn on, if it was.
    pub new_board: Option<NewBoard>,
    /// What was pressed. A `cell` may hold any text, such as a question.
    field: FormField,
    /// Whether that came from the move field.
    pub is_typed: bool,
}

#[derive(Deserialize)]
struct RawForm {
    v: u64,
    new: Option<String>,
    typed: Option<String>,
    r#do: Option<String>,
    cell: Option<String>,
    anyway: Option<String>,
    choose: Option<String>,
    level: Option<String>,
    seat: Option<String>,
    saved: Option<String>,
    preset: Option<String>,
    accept: Option<String>,
    decline: Option<String>,
    withdraw: Option<String>,
    react: Option<String>,
}

impl FormRules for GameForm {}

impl TryFrom<RawForm> for GameForm {
    type Error = Problem;

    fn try_from(raw: RawForm) -> Result<Self, Problem> {
        let fields = [
            ("do", raw.r#do),
            ("cell", raw.cell),
            ("anyway", raw.anyway),
            ("choose", raw.choose),
            ("level", raw.level),
            ("seat", raw.seat),
            ("saved", raw.saved),
            ("preset", raw.preset),
            ("accept", raw.accept),
            ("decline", raw.decline),
            ("withdraw", raw.withdraw),
            ("react", raw.react),
        ];
        let field = FormField::the_only(fields).filter(|field| {
            field.name == "cell"
                || LocalAction::from_field(field).is_some()
                || OnlineAction::from_field(field).is_some()
        });
        let read_board =
            |text: String| NewBoard::from_form_value(&text).ok_or(Problem::UnreadableForm);
        Ok(Self {
            version: raw.v,
            new_board: raw.new.map(read_board).transpose()?,
            field: field.ok_or(Problem::UnreadableForm)?,
            is_typed: raw.typed.is_some(),
        })
    }
}

impl GameForm {
    pub fn board_query(&self, words: Words) -> Option<BoardQuery> {
        words.question(self.cell().filter(|text| self.is_typed || text.parse::<Square>().is_err())?)
    }

    /// The one rule for a press that is sent twice: a stale post whose digest was just accepted gets the same answer.
    pub fn digest(&self, visitor: Option<Id>) -> u32 {
        let (visitor, version) =
            (visitor.as_ref().map_or("", Id::as_str), self.version.to_string());
        Id::derived(&[visitor, &version, self.field.name, &self.field.value]).short()
    }

    /// `wrong_kind` is what to say of an action that only the other kind of game has.
    pub fn action<A: Action>(&self, words: Words, wrong_kind: Text) -> Result<A, Problem> {
        A::from_field(&self.field).ok_or_else(|| {
            let bad_square = self.cell().and_then(|text| words.read_square(text).err());
            bad_square.unwrap_or(Problem::not_allowed(wrong_kind))
        })
    }

    /// Gives the focus and any typed text back, to be corrected.
    pub fn refused(&self, why: Problem) -> ActionResult {
        // A button's value is its id, except where two buttons send the same field.
        let focus = Some(match self.field.name {
            "cell" if self.is_typed => MOVE_FIELD.to_owned(),
            "choose" => "choices".to_owned(),
            "seat" => "ask-seat".to_owned(),
            "accept" | "decline" | "withdraw" => "answers".to_owned(),
            _ => self.field.value.to_string(),
        });
        let typed = self.cell().filter(|_| self.is_typed).map(str::to_owned);
        ActionResult::Refused {
            why,
            focus,
            typed,
            square: self.cell().and_then(|text| text.parse().ok()),
        }
    }

    fn cell(&self) -> Option<&str> {
        (self.field.name == "cell").then_some(&self.field.value)
    }
}

/// What a request came to.
pub enum ActionResult {
    /// Nothing was pressed on a game's page, so this one is to be read from the top.
    Arrived,
    /// A new round has brought the visitor here.
    Called,
    Done,
    /// Done, by way of the move field.
    Typed,
    Hinted(Hint),
    Asked(BoardQuery),
    Refused {
        why: Problem,
        /// The id of what was pressed.
        focus: Option<String>,
        typed: Option<String>,
        square: Option<Square>,
    },
}

impl ActionResult {
    /// A refusal that no control is to blame for.
    pub fn refused(why: Problem) -> Self {
        Self::Refused { why, focus: None, typed: None, square: None }
    }

    pub fn problem(&self) -> Option<&Problem> {
        if let Self::Refused { why, .. } = self { Some(why) } else { None }
    }
}
