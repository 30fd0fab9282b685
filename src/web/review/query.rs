//! A game that lives in a URL, as the review and the lesson read it.

use serde::Deserialize;

use super::players::Players;
use crate::{
    coach::Scope,
    play::{EndReason, Ending, First, Keyword, MoveError, Settings, keywords},
    records::{Letters, Reading, Record},
    rules::{Game, Mark, Opening, Outcome, Square, read_moves},
    web::{
        http::{Problem, Visitor},
        i18n::{Words, msg},
        urls::NO_WINNER,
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
    game: Option<String>,
    /// These two tell how the game ended.
    winner: String,
    reason: String,
    /// The loser, in links from before those.
    resigned: String,
    /// 1 or 0. Stones are numbered unless it says not.
    numbers: String,
    /// The names in a pasted record, sealed for whoever pasted it.
    players: Option<String>,
    /// How many of the moves only set the position up.
    start: String,
    /// Present if the rest of the moves solve a puzzle.
    solution: Option<String>,
    /// Present if the position is to be searched deeper.
    deeper: Option<String>,
    /// These four say how a pasted game was read.
    read: String,
    more: Option<String>,
    rules: String,
    shifted: Option<String>,
    /// Present when the analysis is being taken further.
    done: Option<String>,
    /// Present if the review is to open at its turning point, once that is known.
    seek: Option<String>,
}

keywords!(Letters { WithI => "with-i", SkippingI => "skipping-i" });

impl ReviewQuery {
    fn reading(&self) -> Option<Reading> {
        let letters = Letters::from_word(&self.read);
        (letters.is_some() || self.read == "pasted" || self.more.is_some()).then(|| Reading {
            letters,
            has_foreign_rules: !self.rules.is_empty(),
            is_shifted: self.shifted.is_some(),
            has_more_games: self.more.is_some(),
        })
    }

    fn stated_ending(&self) -> Option<Ending> {
        let reason = EndReason::from_word(&self.reason).unwrap_or(EndReason::Other);
        match Mark::from_word(&self.winner) {
            Some(winner) => Some(Ending::stated(Outcome::Won(winner), reason)),
            None if self.winner == NO_WINNER => Some(Ending::stated(Outcome::Draw, reason)),
            None => Some(Ending::lost_by(Mark::from_word(&self.resigned)?, EndReason::Resignation)),
        }
    }
}

pub struct ReviewedGame {
    pub settings: Settings,
    /// The line that is shown.
    pub game: Game,
    /// The game that this line branched from, if it did.
    pub main_line: Option<Game>,
    /// The ending that the URL tells. It is the game's, and not a branch's.
    pub stated: Option<Ending>,
    pub shows_numbers: bool,
    pub players: Option<Players>,
    /// How many of the moves only set the position up.
    pub set_up: usize,
    /// Whether the moves after those solve a puzzle.
    pub is_solution: bool,
    pub goes_deeper: bool,
    pub reading: Option<Reading>,
    /// Whether it was asked for to take the analysis further.
    pub is_continued: bool,
    pub seeks_turning_point: bool,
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
        let main_line =
            query.game.as_ref().map(|moves| read_moves(settings.rules, starter, moves).0);
        let mut reviewed = Self {
            settings: Settings { opening: Opening::Free, ..settings.starting_with(starter) },
            game,
            stated: query.stated_ending(),
            shows_numbers: if query.numbers.is_empty() {
                settings.rules.has_stones()
            } else {
                query.numbers != "0"
            },
            players: None,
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

    /// With its players' names too, if this visitor may see them.
    pub fn read_for(
        visitor: &Visitor,
        words: Words,
        settings: Settings,
        query: &ReviewQuery,
    ) -> Self {
        let players = query.players.as_deref().and_then(|field| Players::open(visitor, field));
        Self { players, ..Self::read(words, settings, query) }
    }

    /// The game that was played, whichever line is shown.
    pub fn record(&self) -> Record {
        let game = self.main_line.as_ref().unwrap_or(&self.game).clone();
        let players =
            self.players.as_ref().map(|players| players.names.clone()).unwrap_or_default();
        Record { set_up: self.set_up.min(game.moves().len()), stated: self.stated, game, players }
    }

    /// Whether there is nothing to review yet. A game can be forfeited with no move made.
    pub fn is_empty(&self) -> bool {
        self.game.moves().is_empty() && self.stated.is_none()
    }

    /// How many moves this line shares with the game that it left, if it left one.
    pub fn fork(&self) -> Option<usize> {
        let pairs = self.main_line.as_ref()?.moves().iter().zip(self.game.moves());
        Some(pairs.take_while(|(a, b)| a == b).count())
    }

    /// How the line that is shown ends.
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(&self.game.last_position(), self.stated.filter(|_| self.main_line.is_none()))
    }

    pub fn is_at_end(&self) -> bool {
        self.game.cursor() == self.game.moves().len()
    }

    pub fn scope(&self) -> Scope {
        // A puzzle's defender is lost from the start, so no move of a solution is a mistake.
        let set_up = self.set_up + self.solution().map_or(0, <[Square]>::len);
        Scope { set_up, ending: self.ending(), goes_deeper: self.goes_deeper }
    }

    /// The moves that solve a puzzle, unless this line has left them.
    pub fn solution(&self) -> Option<&[Square]> {
        self.game
            .moves()
            .get(self.set_up..)
            .filter(|_| self.is_solution && self.main_line.is_none())
    }

    /// Goes back into the game that this line left, if it has just played that game's own move.
    fn rejoin_main_line(&mut self) {
        let played = self.game.played();
        if let Some(mut game) = self.main_line.take_if(|game| game.moves().starts_with(played)) {
            game.seek(played.len());
            self.game = game;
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
        let (before, cursor) = (self.game.clone(), self.game.cursor());
        if before.moves().get(cursor) == Some(&square) {
            self.game.seek(cursor + 1);
        } else {
            let leaves_game = !self.is_at_end() || self.stated.is_some();
            self.game.play(square).map_err(|why| {
                Problem::not_allowed(
                    words
                        .move_error(self.settings.rules, MoveError::new(self.game.position(), why)),
                )
            })?;
            if leaves_game {
                self.main_line.get_or_insert(before);
            }
        }
        self.rejoin_main_line();
        self.pressed = Some(square);
        Ok(())
    }
}
