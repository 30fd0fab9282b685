//! A game that lives in an address, as the review and the lesson read it.

use serde::Deserialize;

use super::problem::Problem;
use crate::{
    import::Letters,
    play::{First, Id, Keyword, Refusal, Settings},
    rules::{Game, Mark, Square, read_moves},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct StudyQuery {
    pub moves: String,
    /// How many of the moves are on the board.
    at: String,
    /// A square that was pressed.
    cell: Option<String>,
    /// The moves of the game that this line has left.
    game: String,
    resigned: String,
    #[serde(rename = "match")]
    tag: String,
    numbers: String,
    /// How a pasted game was read.
    read: String,
    /// Present when the analysis is being taken further.
    done: Option<String>,
}

/// What an address says of the online game that its moves come from.
#[derive(Clone, Copy)]
pub struct Source {
    pub tag: Option<Id>,
    pub resigned: Option<Mark>,
}

/// How a pasted game was read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Reading(pub Option<Letters>);

impl Keyword for Reading {
    const ALL: &'static [Self] =
        &[Self(None), Self(Some(Letters::WithI)), Self(Some(Letters::SkippingI))];

    fn word(self) -> &'static str {
        match self.0 {
            None => "pasted",
            Some(Letters::WithI) => "with-i",
            Some(Letters::SkippingI) => "skipping-i",
        }
    }
}

pub struct Study {
    pub settings: Settings,
    pub game: Game,
    pub source: Source,
    pub shows_numbers: bool,
    pub reading: Option<Reading>,
    /// Whether it was asked for to take the analysis further.
    pub is_continued: bool,
    /// The moves of the game that this line branched from, if it did.
    pub left: Vec<Square>,
    /// The square that the address has just played.
    pub pressed: Option<Square>,
    /// Why the address could not be followed further.
    pub problem: Option<Problem>,
}

impl Study {
    /// What an address asks for, as far as it makes sense.
    pub fn read(settings: Settings, query: &StudyQuery) -> Self {
        let starter = if settings.first == First::O { Mark::O } else { Mark::X };
        let (game, bad) = read_moves(settings.rules, starter, &query.moves);
        let left = read_moves(settings.rules, starter, &query.game).0.moves().to_vec();
        let settings = settings.starting_with(starter);
        let source =
            Source { tag: query.tag.parse().ok(), resigned: Mark::from_word(&query.resigned) };
        let mut study = Self {
            settings,
            game,
            source,
            shows_numbers: !query.numbers.is_empty(),
            reading: Reading::from_word(&query.read),
            is_continued: query.done.is_some(),
            left,
            pressed: None,
            problem: None,
        };
        study.problem = match bad {
            Some(bad) => Some(Problem::BadMove(bad)),
            None => study.seek(query.at.trim()).and_then(|()| study.press(query)).err(),
        };
        study
    }

    /// How many moves this line shares with the game that it left, if it left one.
    pub fn fork(&self) -> Option<usize> {
        let shared = self.left.iter().zip(self.game.moves()).take_while(|(a, b)| a == b);
        (!self.left.is_empty()).then(|| shared.count())
    }

    /// Who resigned, if that is what happened at the step that is shown.
    pub fn resigned_here(&self) -> Option<Mark> {
        let is_end = self.left.is_empty() && self.game.cursor() == self.game.moves().len();
        self.source.resigned.filter(|_| is_end && self.game.position().outcome().is_none())
    }

    /// Goes back into the game that this line left, if it has just played that game's own move.
    fn rejoin(&mut self) {
        let (cursor, starter) = (self.game.cursor(), self.game.starter());
        if self.left.starts_with(self.game.played())
            && let Ok(game) =
                Game::replay(self.settings.rules, starter, std::mem::take(&mut self.left))
        {
            self.game = game;
            self.game.seek(cursor);
        }
    }

    fn seek(&mut self, at: &str) -> Result<(), Problem> {
        let last = self.game.moves().len();
        let cursor = if at.is_empty() { Some(last) } else { at.parse().ok() };
        self.game.seek(cursor.filter(|&at| at <= last).ok_or(Problem::NoSuchStep { last })?);
        Ok(())
    }

    fn press(&mut self, query: &StudyQuery) -> Result<(), Problem> {
        let Some(text) = &query.cell else { return Ok(()) };
        let square = text.parse().map_err(|_| Problem::not_a_square(text))?;
        let (moves, cursor) = (self.game.moves().to_vec(), self.game.cursor());
        if moves.get(cursor) == Some(&square) {
            self.game.seek(cursor + 1);
        } else {
            self.game.play(square).map_err(|why| Refusal::of_move(self.game.position(), why))?;
            if moves.is_empty() {
                self.source.resigned = None;
            } else if self.left.is_empty()
                && (cursor < moves.len() || self.source.resigned.is_some())
            {
                self.left = moves;
            }
        }
        self.rejoin();
        self.pressed = Some(square);
        Ok(())
    }
}
