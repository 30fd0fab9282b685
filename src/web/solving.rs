//! An attempt at a puzzle, which lives in its address and its forms. They hold only the solver's
//! own moves, which are judged afresh each time.

use serde::Deserialize;

use super::{problem::Problem, question::Question};
use crate::{
    puzzle::{Attempt, Puzzle, PuzzleId, WrongMove},
    rules::{Square, split_moves},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SolvingFields {
    line: String,
    slips: String,
    hints: String,
    /// What the last press added to those two, so that the same press again adds nothing.
    counted: String,
    /// A square to try, or a question.
    pub cell: Option<String>,
    hint: Option<String>,
    pub typed: Option<String>,
}

/// What the last press came to.
pub enum Step {
    Arrived,
    Played,
    Failed(WrongMove),
    Hinted(Square),
    Asked(Question),
    Refused(Problem),
}

impl Step {
    /// Names a wrong move or a hint. It is empty for any other step.
    pub fn counted(&self) -> String {
        match self {
            Self::Failed(failure) => failure.square.to_string(),
            Self::Hinted(_) => "hint".to_owned(),
            _ => String::new(),
        }
    }
}

pub struct Solving {
    pub name: PuzzleId,
    pub puzzle: &'static Puzzle,
    pub attempt: Attempt,
    /// The wrong moves and the hints, this step's included.
    pub slips: u16,
    pub hints: u16,
    pub step: Step,
    /// What was sent from the move field, if that was used.
    pub typed: Option<String>,
}

impl Solving {
    /// `question` is what the pressed text asks, if it is no move.
    pub fn read(
        name: PuzzleId,
        puzzle: &'static Puzzle,
        fields: SolvingFields,
        question: Option<Question>,
    ) -> Self {
        let SolvingFields { line, slips, hints, counted, cell, hint, typed } = fields;
        let [slips, hints] = [slips, hints].map(|count| count.parse().unwrap_or(0));
        let typed = typed.map(|_| cell.clone().unwrap_or_default());
        let attempt = Attempt::at(puzzle);
        let mut solving = Self { name, puzzle, attempt, slips, hints, step: Step::Arrived, typed };
        for text in split_moves(&line) {
            solving.step = solving.press(&text);
            if !matches!(solving.step, Step::Played) {
                return solving;
            }
        }
        match (question, cell, hint) {
            (Some(question), ..) => solving.step = Step::Asked(question),
            (None, Some(text), _) => solving.step = solving.press(&text),
            (None, None, Some(_)) if let Some(key) = solving.attempt.key() => {
                solving.step = Step::Hinted(key);
            }
            (None, None, _) => {}
        }
        if solving.step.counted() != counted {
            solving.count_step();
        }
        solving
    }

    fn count_step(&mut self) {
        match self.step {
            Step::Failed(_) => self.slips = self.slips.saturating_add(1),
            Step::Hinted(_) => self.hints = self.hints.saturating_add(1),
            _ => {}
        }
    }

    pub fn problem(&self) -> Option<&Problem> {
        if let Step::Refused(why) = &self.step { Some(why) } else { None }
    }

    fn press(&mut self, text: &str) -> Step {
        let square = text.parse().map_err(|_| Problem::not_a_square(text));
        match square.and_then(|square| Ok(self.attempt.play(square)?)) {
            Ok(None) => Step::Played,
            Ok(Some(failure)) => Step::Failed(failure),
            Err(why) => Step::Refused(why),
        }
    }
}
