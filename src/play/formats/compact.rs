//! The cookie and the `new` field of a form. Their fields are joined by dots, which need no escaping.

use std::fmt::{Display, Write};

use super::{fields::Fields, packed_moves, released};
use crate::{
    play::{
        Keyword, NewBoard, Preset, Score, Settings,
        local::{LocalPlay, Practice, SavedGame, SavedGames},
        score::Scoring,
    },
    rules::{Difficulty, Game},
};

/// The first field. Once a format is released, a change to what follows needs a new number.
const FORMAT: u8 = 4;
/// The first that `read_cookie` reads.
const FIRST_COMPACT_FORMAT: u8 = 3;

impl LocalPlay {
    pub fn to_cookie(&self) -> String {
        let (current, mut out) = (&self.current, Writer::new());
        out.number(current.version).settings(current.settings).game(&current.game);
        out.score(current.earlier_score).keyword(current.scoring).keyword(self.event);
        out.flag(self.is_assisted)
            .number(self.began)
            .score(self.other_score)
            .optional(self.last_outcome);
        match self.practice {
            Some(Practice { own_settings, start }) => out.settings(own_settings).number(start),
            None => out.text(""),
        };
        out.number(self.saved.all().len());
        for SavedGame { settings, game, scoring, is_assisted, is_recent } in self.saved.all() {
            out.settings(*settings)
                .game(game)
                .keyword(*scoring)
                .flag(*is_assisted)
                .flag(*is_recent);
        }
        let beaten = Vec::from_iter(Preset::ALL.iter().filter_map(|&preset| {
            let levels = (1..)
                .zip(Difficulty::ALL)
                .filter(|&(_, &level)| self.beaten.contains(&(preset, level)));
            let digits: String = levels.map(|(number, _): (u8, _)| number.to_string()).collect();
            (!digits.is_empty()).then_some((preset, digits))
        }));
        out.number(beaten.len());
        for (preset, digits) in beaten {
            out.keyword(preset).text(&digits);
        }
        out.0
    }

    pub fn from_cookie(text: &str) -> Option<Self> {
        Fields::read_whole(text, FIRST_COMPACT_FORMAT..=FORMAT, read_cookie)
            .or_else(|| released::cookie(text))
    }
}

fn read_cookie(fields: &mut Fields<'_>) -> Option<LocalPlay> {
    Some(LocalPlay {
        current: fields.match_state()?,
        event: fields.keyword()?,
        is_assisted: read_is_assisted(fields)?,
        began: fields.number()?,
        other_score: fields.score()?,
        last_outcome: fields.optional(Fields::keyword)?,
        practice: fields.optional(|fields| {
            Some(Practice { own_settings: fields.settings()?, start: fields.number()? })
        })?,
        saved: SavedGames(fields.list(read_saved_game)?),
        beaten: fields.list(read_beaten_levels)?.concat(),
    })
}

fn read_saved_game(fields: &mut Fields<'_>) -> Option<SavedGame> {
    let settings = fields.settings()?;
    let game = fields.game(settings.rules)?;
    let (scoring, is_assisted) = (fields.keyword()?, read_is_assisted(fields)?);
    Some(SavedGame { settings, game, scoring, is_assisted, is_recent: fields.flag()? })
}

/// Format 3 did not store it.
fn read_is_assisted(fields: &mut Fields<'_>) -> Option<bool> {
    if fields.format >= 4 { fields.flag() } else { Some(false) }
}

/// A preset, then a digit for each level.
fn read_beaten_levels(fields: &mut Fields<'_>) -> Option<Vec<(Preset, Difficulty)>> {
    let preset = fields.keyword()?;
    let level = |digit: char| Difficulty::numbered(digit.to_digit(10)?.try_into().ok()?);
    fields.text()?.chars().map(|digit| Some((preset, level(digit)?))).collect()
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
        Fields::read_whole(text, FORMAT..=FORMAT, |fields| {
            let settings = fields.settings()?;
            let (game, scoring) = (fields.game(settings.rules)?, fields.keyword::<Scoring>()?);
            Some(Self { settings, game, is_practice: scoring == Scoring::Practice })
        })
        .filter(|board| board.is_practice || board.game.moves().len() <= 1)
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
        Settings { opponent, level, first, side, rules }: Settings,
    ) -> &mut Self {
        self.keyword(opponent).keyword(level).keyword(first).keyword(side);
        self.keyword(rules.kind()).number(rules.size()).number(rules.win())
    }

    fn game(&mut self, game: &Game) -> &mut Self {
        self.keyword(game.starter()).text(&packed_moves::pack(game.moves()));
        self.number(game.cursor())
    }
}
