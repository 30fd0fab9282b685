//! A game that lives in an address, as the review and the lesson read it.

use serde::Deserialize;

use super::problem::Problem;
use crate::{
    play::{First, Settings},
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
}

pub struct Study {
    pub settings: Settings,
    pub game: Game,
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
        let mut study = Self { settings, game, left, pressed: None, problem: None };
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
            self.game.play(square).map_err(|illegal| Problem::Refused(illegal.into()))?;
            if self.left.is_empty() && cursor < moves.len() {
                self.left = moves;
            }
        }
        self.pressed = Some(square);
        Ok(())
    }
}
