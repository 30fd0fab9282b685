//! The cookie and the `new` field of a form. Their fields are joined by dots, which need no escaping.

use std::fmt::{Display, Write};

use super::{fields::Fields, packed_moves, released_cookies};
use crate::{
    play::{
        Keyword, NewBoard, Score, Settings,
        local::{LocalPlay, Practice, SavedGame, SavedGames, Scorecard, Scorecards, Stars},
        score::Scoring,
    },
    rules::{Game, Opening, Rules, Task},
};

/// The first field. Once a format is released, a change to what follows needs a new number.
const FORMAT: u8 = 4;

impl LocalPlay {
    pub fn to_cookie(&self) -> String {
        let (current, mut out) = (&self.current, Writer::new());
        out.number(current.version).settings(current.settings).game(&current.game);
        out.score(current.earlier_score).keyword(current.scoring).keyword(self.event);
        out.flag(self.is_assisted).number(self.began).optional(self.last_outcome);
        match self.practice {
            Some(Practice { own_settings, start }) => out.settings(own_settings).number(start),
            None => out.text(""),
        };
        out.flag(self.is_saved_offered).number(self.saved.all().len());
        for SavedGame { settings, game, scoring, is_assisted, is_pinned } in self.saved.all() {
            out.settings(*settings).game(game).keyword(*scoring);
            out.flag(*is_assisted).flag(*is_pinned);
        }
        out.number(self.scorecards.0.len());
        for &Scorecard { rules, level, scores: [alone, for_two] } in &self.scorecards.0 {
            out.rules(rules).optional(level).score(alone).score(for_two);
        }
        out.number(self.earlier_stars.0).number(self.forgotten.len());
        for &rules in &self.forgotten {
            out.rules(rules);
        }
        out.0
    }

    pub fn from_cookie(text: &str) -> Option<Self> {
        Fields::read_whole(text, FORMAT..=FORMAT, read_cookie)
            .or_else(|| released_cookies::read(text))
    }

    /// The length of `to_cookie` if the game on the board goes on to its last move.
    pub(in crate::play) fn cookie_bytes_at_most(&self) -> usize {
        let moves_left = self.current.settings.rules.move_limit() - self.current.game.moves().len();
        // Without the event, so that a new board and its first move come to the same.
        self.to_cookie().len() - self.event.word().len() + packed_moves::length(moves_left)
    }
}

fn read_cookie(fields: &mut Fields<'_>) -> Option<LocalPlay> {
    Some(LocalPlay {
        current: fields.match_state()?,
        event: fields.keyword()?,
        is_assisted: fields.flag()?,
        began: fields.number()?,
        last_outcome: fields.optional(Fields::keyword)?,
        practice: fields.optional(Fields::practice)?,
        is_saved_offered: fields.flag()?,
        saved: SavedGames(fields.list(read_saved_game)?),
        scorecards: Scorecards(fields.list(read_scorecard)?),
        earlier_stars: Stars(fields.number()?),
        forgotten: fields.list(Fields::rules)?,
    })
}

fn read_saved_game(fields: &mut Fields<'_>) -> Option<SavedGame> {
    let settings = fields.settings()?;
    let (game, scoring) = (fields.game(settings)?, fields.keyword()?);
    Some(SavedGame {
        settings,
        game,
        scoring,
        is_assisted: fields.flag()?,
        is_pinned: fields.flag()?,
    })
}

fn read_scorecard(fields: &mut Fields<'_>) -> Option<Scorecard> {
    Some(Scorecard {
        rules: fields.rules()?,
        level: fields.optional(Fields::keyword)?,
        scores: [fields.score()?, fields.score()?],
    })
}

impl NewBoard {
    pub fn to_form_value(&self) -> String {
        let scoring = if self.is_practice { Scoring::Practice } else { Scoring::Counts };
        let mut out = Writer::new();
        out.settings(self.settings).game(&self.game).keyword(scoring);
        out.0
    }

    pub fn from_form_value(text: &str) -> Option<Self> {
        Fields::read_whole(text, FORMAT..=FORMAT, |fields| {
            let settings = fields.settings()?;
            let (game, scoring) = (fields.game(settings)?, fields.keyword::<Scoring>()?);
            Some(Self { settings, game, is_practice: scoring == Scoring::Practice })
        })
        .filter(Self::could_be_drawn)
    }

    /// Forms carry it unsigned, so one that counts may hold only the computer's opening.
    fn could_be_drawn(&self) -> bool {
        let steps = self.game.step_count();
        match self.settings.opening {
            Opening::Free => self.is_practice || steps <= 1,
            Opening::Swap2 => {
                !self.is_practice
                    && (steps == 0 || (steps == 3 && self.game.task() == Task::Choose))
            }
        }
    }
}

struct Writer(String);

impl Writer {
    fn new() -> Self {
        Self(String::with_capacity(192) + &FORMAT.to_string())
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.0.extend([".", text]);
        self
    }

    fn number(&mut self, number: impl Display) -> &mut Self {
        write!(self.0, ".{number}").expect("a string takes any text");
        self
    }

    fn flag(&mut self, is_set: bool) -> &mut Self {
        self.number(u8::from(is_set))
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
        Settings { opponent, level, first, side, rules, opening }: Settings,
    ) -> &mut Self {
        self.keyword(opponent).keyword(level).keyword(first).keyword(side).rules(rules);
        self.optional(Some(opening).filter(|&opening| opening != Opening::Free))
    }

    fn rules(&mut self, rules: Rules) -> &mut Self {
        self.keyword(rules.kind()).number(rules.size()).number(rules.win())
    }

    fn game(&mut self, game: &Game) -> &mut Self {
        self.keyword(game.starter()).text(&packed_moves::pack(game.moves()));
        if game.opening() == Opening::Swap2 {
            self.number(game.choices().len());
            for &choice in game.choices() {
                self.keyword(choice);
            }
        }
        self.number(game.steps_made())
    }
}
