//! A game that lives in a URL, as the review and the lesson read it.

use serde::Deserialize;

use crate::{
    coach::Scope,
    play::{First, Keyword, MoveError, Settings, keywords},
    records::{ForeignRules, Letters, Reading},
    rules::{Game, Mark, Square, read_moves},
    web::{
        http::Problem,
        i18n::{Words, msg},
        urls::ReviewOrigin,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ReviewQuery {
    pub moves: String,
    /// How many of the moves are on the board.
    at: String,
    /// A square that was pressed.
    cell: Option<String>,
    /// The moves of the game that this line has left.
    game: String,
    resigned: String,
    #[serde(rename = "match")]
    digest: String,
    numbers: String,
    /// How many of the moves only set the position up.
    start: String,
    /// Present if the rest of the moves solve a puzzle.
    solution: Option<String>,
    /// Present if the position is to be searched deeper.
    deeper: Option<String>,
    /// These three say how a pasted game was read.
    read: String,
    rules: String,
    shifted: Option<String>,
    /// Present when the analysis is being taken further.
    done: Option<String>,
    /// Present if the review is to open at its turning point, once that is known.
    seek: Option<String>,
}

keywords!(Letters { WithI => "with-i", SkippingI => "skipping-i" });
keywords!(ForeignRules { Renju => "renju", Other => "other" });

impl ReviewQuery {
    fn reading(&self) -> Option<Reading> {
        let letters = Letters::from_word(&self.read);
        (letters.is_some() || self.read == "pasted").then(|| Reading {
            letters,
            foreign_rules: ForeignRules::from_word(&self.rules),
            is_shifted: self.shifted.is_some(),
        })
    }
}

pub struct ReviewedGame {
    pub settings: Settings,
    pub game: Game,
    pub origin: ReviewOrigin,
    pub shows_numbers: bool,
    /// How many of the moves only set the position up.
    pub set_up: usize,
    /// Whether the moves after those solve a puzzle.
    pub is_solution: bool,
    pub goes_deeper: bool,
    pub reading: Option<Reading>,
    /// Whether it was asked for to take the analysis further.
    pub is_continued: bool,
    pub seeks_turning_point: bool,
    /// The moves of the game that this line branched from, if it did.
    pub main_line: Vec<Square>,
    /// The square that the URL has just played.
    pub pressed: Option<Square>,
    /// Why the URL could not be followed further.
    pub problem: Option<Problem>,
    /// Whether that is because of one of its moves.
    pub has_bad_move: bool,
}

impl ReviewedGame {
    /// What a URL asks for, as far as it makes sense.
    pub fn read(words: Words, settings: Settings, query: &ReviewQuery) -> Self {
        let starter = if settings.first == First::O { Mark::O } else { Mark::X };
        let (game, bad) = read_moves(settings.rules, starter, &query.moves);
        let main_line = read_moves(settings.rules, starter, &query.game).0.moves().to_vec();
        let settings = settings.starting_with(starter);
        let origin = ReviewOrigin {
            digest: query.digest.parse().ok(),
            resigned: Mark::from_word(&query.resigned),
        };
        let mut reviewed = Self {
            settings,
            game,
            origin,
            shows_numbers: !query.numbers.is_empty(),
            set_up: query.start.parse().unwrap_or(0),
            is_solution: query.solution.is_some(),
            goes_deeper: query.deeper.is_some(),
            reading: query.reading(),
            is_continued: query.done.is_some(),
            seeks_turning_point: query.seek.is_some(),
            main_line,
            pressed: None,
            problem: None,
            has_bad_move: bad.is_some(),
        };
        reviewed.problem = match bad {
            Some(bad) => Some(Problem::bad_request(words.bad_move(&bad))),
            None => reviewed
                .seek(words, query.at.trim())
                .and_then(|()| reviewed.press(words, query))
                .err(),
        };
        reviewed
    }

    /// How many moves this line shares with the game that it left, if it left one.
    pub fn fork(&self) -> Option<usize> {
        let shared = self.main_line.iter().zip(self.game.moves()).take_while(|(a, b)| a == b);
        (!self.main_line.is_empty()).then(|| shared.count())
    }

    pub fn scope(&self) -> Scope {
        let resigned = self.origin.resigned.filter(|_| self.main_line.is_empty());
        // A puzzle's defender is lost from the start, so no move of a solution is a mistake.
        let set_up = self.set_up + self.solution().map_or(0, <[Square]>::len);
        Scope { set_up, resigned, goes_deeper: self.goes_deeper }
    }

    /// The moves that solve a puzzle, unless this line has left them.
    pub fn solution(&self) -> Option<&[Square]> {
        self.game
            .moves()
            .get(self.set_up..)
            .filter(|_| self.is_solution && self.main_line.is_empty())
    }

    /// Who resigned, if that is what happened at the step that is shown.
    pub fn resigned_here(&self) -> Option<Mark> {
        let is_end = self.main_line.is_empty() && self.game.cursor() == self.game.moves().len();
        self.origin.resigned.filter(|_| is_end && self.game.position().outcome().is_none())
    }

    /// Goes back into the game that this line left, if it has just played that game's own move.
    fn rejoin_main_line(&mut self) {
        let (cursor, starter) = (self.game.cursor(), self.game.starter());
        if self.main_line.starts_with(self.game.played())
            && let Ok(game) =
                Game::replay(self.settings.rules, starter, std::mem::take(&mut self.main_line))
        {
            self.game = game;
            self.game.seek(cursor);
        }
    }

    fn seek(&mut self, words: Words, at: &str) -> Result<(), Problem> {
        let last = self.game.moves().len();
        let cursor = if at.is_empty() { Some(last) } else { at.parse().ok() };
        let no_such_step = || Problem::bad_request(words.say(msg::NoSuchStep { most: last }));
        self.game.seek(cursor.filter(|&at| at <= last).ok_or_else(no_such_step)?);
        Ok(())
    }

    fn press(&mut self, words: Words, query: &ReviewQuery) -> Result<(), Problem> {
        let Some(text) = &query.cell else { return Ok(()) };
        let square = words.read_square(text)?;
        let (moves, cursor) = (self.game.moves().to_vec(), self.game.cursor());
        if moves.get(cursor) == Some(&square) {
            self.game.seek(cursor + 1);
        } else {
            self.game.play(square).map_err(|why| {
                Problem::not_allowed(words.move_error(MoveError::new(self.game.position(), why)))
            })?;
            if moves.is_empty() {
                self.origin.resigned = None;
            } else if self.main_line.is_empty()
                && (cursor < moves.len() || self.origin.resigned.is_some())
            {
                self.main_line = moves;
            }
        }
        self.rejoin_main_line();
        self.pressed = Some(square);
        Ok(())
    }
}
