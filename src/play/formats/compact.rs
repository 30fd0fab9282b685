//! The cookie and the `new` field of a form. Their fields are joined by dots, which need no
//! escaping, and a move is two letters, so that full 19×19 games fit a cookie.

use std::fmt::{Display, Write};

use super::released;
use crate::{
    play::{Keyword, NewBoard, Score, Settings, local::LocalPlay, score::Scoring},
    rules::Game,
};

/// The first field. To change what follows it, write a new number, and add a reader for it here.
const FORMAT: &str = "2";

impl LocalPlay {
    pub fn to_cookie(&self) -> String {
        let (current, mut out) = (&self.current, Writer::new());
        out.number(current.version).settings(current.settings).game(&current.game);
        out.score(current.earlier_score).keyword(current.scoring).keyword(self.event);
        // An online match has its seats here.
        out.text("");
        out.number(self.began).score(self.other_score).optional(self.last_outcome);
        out.optional(self.saved.as_ref().map(|saved| saved.scoring));
        if let Some(saved) = &self.saved {
            out.settings(saved.settings).game(&saved.game);
        }
        out.number(self.beaten.len());
        for &(preset, level) in &self.beaten {
            out.keyword(preset).keyword(level);
        }
        out.0
    }

    pub fn from_cookie(text: &str) -> Option<Self> {
        released::cookie(text)
    }
}

impl NewBoard {
    pub fn to_form_value(&self) -> String {
        let scoring = if self.is_practice { Scoring::Practice } else { Scoring::Counts };
        let mut out = Writer::new();
        out.settings(self.settings).game(&self.game).keyword(scoring);
        out.0
    }

    pub fn from_form_value(text: &str) -> Option<Self> {
        // Forms carry this unsigned, so one that counts may hold only the computer's opening.
        released::new_board(text).filter(|board| board.is_practice || board.game.moves().len() <= 1)
    }
}

struct Writer(String);

impl Writer {
    fn new() -> Self {
        Self(String::with_capacity(192) + FORMAT)
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.0.extend([".", text]);
        self
    }

    fn number(&mut self, number: impl Display) -> &mut Self {
        write!(self.0, ".{number}").expect("a string takes any text");
        self
    }

    fn keyword(&mut self, value: impl Keyword) -> &mut Self {
        self.text(value.word())
    }

    fn optional(&mut self, value: Option<impl Keyword>) -> &mut Self {
        self.text(value.map_or("", Keyword::word))
    }

    fn score(&mut self, Score { x, o, draws }: Score) -> &mut Self {
        self.number(x).number(o).number(draws)
    }

    fn settings(
        &mut self,
        Settings { opponent, level, first, side, rules }: Settings,
    ) -> &mut Self {
        self.keyword(opponent).keyword(level).keyword(first).keyword(side);
        self.keyword(rules.kind()).number(rules.size()).number(rules.win())
    }

    fn game(&mut self, game: &Game) -> &mut Self {
        self.keyword(game.starter()).text("");
        for square in game.moves() {
            self.0.extend([square.col(), square.row()].map(|line| char::from(b'a' + line as u8)));
        }
        self.number(game.cursor())
    }
}
