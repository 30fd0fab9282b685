//! Tells a match to one of the people at it. `local` and `online` add what only they can have.

use std::ops::Range;

use crate::{
    play::{Keyword, Match, OwnResult},
    rules::{Mark, MoveLimit, Outcome, SmallBoard},
    web::{
        i18n::{LevelName, Text, Who, Words, msg, paragraph},
        ui::{Caption, NewsKind, Status, lost_by_own_line},
    },
};

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub words: Words,
    pub current: &'a Match,
    /// The side that is "you". There is none for somebody who plays both, or watches.
    pub own_side: Option<Mark>,
}

impl Narrator<'_> {
    pub fn who(self, side: Mark) -> Who {
        if self.own_side == Some(side) {
            Who::You
        } else if self.current.is_computer(side) {
            Who::Computer
        } else {
            Who::Side(side)
        }
    }

    pub fn own_result(self) -> Option<OwnResult> {
        OwnResult::of(self.current, self.own_side)
    }

    /// The state of the game, after some news. With none, the last turn is the news.
    pub fn status(self, news: Option<Text>, spoken_only: Text) -> Status {
        let turn = self.current.game().position().turn();
        let tone = self.current.outcome().map_or(turn.word(), Outcome::word);
        let icon = self.own_result().and_then(|ending| match ending {
            OwnResult::Win => Some("trophy"),
            OwnResult::Perfect => Some("star"),
            OwnResult::Loss | OwnResult::Draw => None,
        });
        let position = self.current.game().position();
        let is_overline = position.last_move().is_some_and(|at| position.is_in_overline(at));
        let kind = if news.is_none() && !is_overline { NewsKind::Obvious } else { NewsKind::Event };
        let news = news.unwrap_or_else(|| self.last_turn());
        let (headline, caption) = (self.headline(), self.caption());
        Status { news, kind, headline, tone, icon, spoken_only, caption }
    }

    fn caption(self) -> Option<Caption> {
        let (words, position) = (self.words, self.current.game().position());
        let (rules, loser) = (position.rules(), self.who(position.turn().other()));
        let reason = lost_by_own_line(position).then(|| words.say(msg::LostByLine { who: loser }));
        let note = self.current.is_practice().then(|| words.not_scored());
        if reason.is_none() && note.is_none() {
            return words.caption(position);
        }
        let unusual = words.unusual_rules(rules);
        let rule = reason.or_else(|| unusual.as_ref().map(|_| words.goal_of(rules)));
        Some(Caption {
            shown: paragraph(note.into_iter().chain(rule)),
            unseen: unusual.unwrap_or_default(),
        })
    }

    pub fn headline(self) -> Text {
        let (words, game) = (self.words, self.current.game());
        match self.current.outcome() {
            None => words.say(msg::Turn { who: self.who(game.position().turn()) }),
            Some(Outcome::Won(winner)) => words.say(msg::Won { who: self.who(winner) }),
            Some(Outcome::Draw) if self.own_result() == Some(OwnResult::Perfect) => {
                words.perfect_draw()
            }
            Some(Outcome::Draw)
                if game.position().rules().spec().move_limit == MoveLimit::Moves(game.cursor()) =>
            {
                words.say(msg::DrawnAtLimit { limit: game.cursor() })
            }
            Some(Outcome::Draw) => words.drawn(),
        }
    }

    /// Each side's last move.
    pub fn last_moves(self) -> Text {
        match self.current.game().cursor() {
            0 => self.words.answer_no_moves(),
            cursor => self.moves(cursor.saturating_sub(2)..cursor),
        }
    }

    pub fn last_turn(self) -> Text {
        self.moves(self.current.last_turn())
    }

    fn moves(self, indices: Range<usize>) -> Text {
        let game = self.current.game();
        paragraph(indices.map(|index| {
            let (square, who) = (game.moves()[index], self.who(game.mover(index)));
            let played = match index + 1 == game.cursor() && lost_by_own_line(game.position()) {
                true => self.words.say(msg::PlayedMakingLine { square, who }),
                false => self.words.say(msg::Played { square, who }),
            };
            let overline = game.position().is_in_overline(square).then(|| self.words.overline());
            paragraph([played, self.words.vanishing(game, index), overline.unwrap_or_default()])
        }))
    }

    /// Which game this is, for when it has just come onto the board.
    pub fn introduction(self) -> Text {
        let (words, settings) = (self.words, self.current.settings());
        let level = LevelName::of(settings.level, settings.rules);
        let level = settings.computer().map(|_| words.say(msg::LevelIs { level }));
        paragraph([words.rules_of(settings.rules), level.unwrap_or_default()])
    }

    /// The score, once the game is over.
    pub fn final_score(self) -> Text {
        self.current.outcome().map(|_| self.score()).unwrap_or_default()
    }

    pub fn score(self) -> Text {
        let (score, side) = (self.current.score(), self.own_side.unwrap_or(Mark::X));
        let tallies = [score.draws, score.wins(side.other()), score.wins(side)];
        let [draws, losses, wins] = tallies.map(|count| count as usize);
        self.words.say(msg::ScoreIs {
            draws,
            losses,
            rival: self.who(side.other()),
            who: self.who(side),
            wins,
        })
    }

    /// What only the picture of the board shows, with what the last turn did if it was just played.
    pub fn board_summary(self, is_turn_new: bool) -> Text {
        let (words, game) = (self.words, self.current.game());
        let turn = if is_turn_new { self.current.last_turn() } else { 0..0 };
        let mut touched: Vec<SmallBoard> =
            game.moves()[turn].iter().copied().map(SmallBoard::holding).collect();
        touched.dedup();
        let position = game.position();
        paragraph([words.closed_boards(position, touched), words.describe_position(position)])
    }
}
