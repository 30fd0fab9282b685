//! An attempt at a puzzle, which lives in its URL and its forms. They hold only the solver's
//! own moves, which are judged afresh each time.

use serde::Deserialize;

use crate::{
    puzzle::{Attempt, Puzzle, PuzzleId, Tally, WrongMove},
    rules::{Square, split_moves},
    web::{http::Problem, i18n::Words, ui::BoardQuery},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AttemptForm {
    line: String,
    /// The wrong tries.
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
    Asked(BoardQuery),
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

pub struct AttemptState {
    pub name: PuzzleId,
    pub puzzle: &'static Puzzle,
    pub attempt: Attempt,
    /// The wrong moves and the hints, this step's included.
    pub tally: Tally,
    pub step: Step,
    /// What was sent from the move field, if that was used.
    pub typed: Option<String>,
}

impl AttemptState {
    pub fn read(
        words: Words,
        name: PuzzleId,
        puzzle: &'static Puzzle,
        fields: AttemptForm,
    ) -> Self {
        let AttemptForm { line, slips, hints, counted, cell, hint, typed } = fields;
        let [wrong_tries, hints] = [slips, hints].map(|count| count.parse().unwrap_or(0));
        let tally = Tally { wrong_tries, hints };
        let typed = typed.map(|_| cell.clone().unwrap_or_default());
        let attempt = Attempt::at(puzzle);
        let mut state = Self { name, puzzle, attempt, tally, step: Step::Arrived, typed };
        for text in split_moves(&line) {
            state.step = state.press(words, &text);
            if !matches!(state.step, Step::Played) {
                return state;
            }
        }
        match (cell.as_deref().and_then(|text| words.question(text)), cell, hint) {
            (Some(question), ..) => state.step = Step::Asked(question),
            (None, Some(text), _) => state.step = state.press(words, &text),
            (None, None, Some(_)) if let Some(key) = state.attempt.key() => {
                state.step = Step::Hinted(key);
            }
            (None, None, _) => {}
        }
        if state.step.counted() != counted {
            state.count_step();
        }
        state
    }

    fn count_step(&mut self) {
        let Tally { wrong_tries, hints } = &mut self.tally;
        match self.step {
            Step::Failed(_) => *wrong_tries = wrong_tries.saturating_add(1),
            Step::Hinted(_) => *hints = hints.saturating_add(1),
            _ => {}
        }
    }

    pub fn problem(&self) -> Option<&Problem> {
        if let Step::Refused(why) = &self.step { Some(why) } else { None }
    }

    fn press(&mut self, words: Words, text: &str) -> Step {
        let not_allowed = |why| Problem::not_allowed(words.move_error(why));
        match words
            .read_square(text)
            .and_then(|square| self.attempt.play(square).map_err(not_allowed))
        {
            Ok(None) => Step::Played,
            Ok(Some(failure)) => Step::Failed(failure),
            Err(why) => Step::Refused(why),
        }
    }
}
