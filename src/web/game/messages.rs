//! Tells a match to one of the people at it. `local` and `online` add what only they can have.

use std::ops::Range;

use crate::{
    play::{Badge, Keyword, Match, OwnResult},
    rules::{Deed, Mark, MoveLimit, Opening, Outcome, SmallBoard, Step, Task},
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
    /// X's and O's, in an online game.
    pub badges: [Option<Badge>; 2],
}

impl Narrator<'_> {
    pub fn side(self, side: Mark) -> Text {
        self.words.side(self.current.settings().rules, side)
    }

    /// The side that a score begins with: the reader's, or else the first player's.
    pub fn first_named(self) -> Mark {
        let first = self.current.game().colour_of(self.current.settings().first_player());
        self.own_side.unwrap_or(if self.plays_both() { first } else { Mark::X })
    }

    /// By their side, once they have one.
    pub fn who(self, side: Mark) -> Who {
        match self.name(side) {
            Who::Named(_) if self.current.game().task() == Task::Move => {
                Who::Named(self.side(side))
            }
            name => name,
        }
    }

    /// By what stays theirs when the colours change.
    pub fn name(self, side: Mark) -> Who {
        let (words, game) = (self.words, self.current.game());
        match self.badges[side as usize] {
            _ if self.own_side == Some(side) => Who::You,
            _ if self.current.is_computer(side) => Who::Computer,
            Some(badge) => Who::Named(words.badge_name(badge).into()),
            None if game.opening() == Opening::Swap2 => {
                Who::Named(words.say(msg::PlayerNumber {
                    number: if side == self.first_named() { 1 } else { 2 },
                }))
            }
            None => Who::Named(self.side(side)),
        }
    }

    /// As `who`, where a side tells whose a past move or a point is. After Swap2 it does not.
    fn doer(self, side: Mark) -> Who {
        if self.current.game().opening() == Opening::Swap2 {
            self.name(side)
        } else {
            self.who(side)
        }
    }

    /// Empty for somebody who plays both sides.
    pub fn your_side(self) -> Text {
        match (self.own_side, self.current.game().task()) {
            (None, _) => Text::default(),
            (Some(side), Task::Move) => self.words.say(msg::YouAre { side: self.side(side) }),
            (Some(Mark::X), Task::Place | Task::Choose) => self.words.you_open(),
            (Some(Mark::O), Task::Place | Task::Choose) => self.words.other_opens(),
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
        let is_plain = !is_overline && position.foul().is_none() && !self.has_just_chosen();
        let kind = if news.is_none() && is_plain { NewsKind::Obvious } else { NewsKind::Event };
        let news = news.unwrap_or_else(|| self.last_turn());
        let (headline, caption) = (self.headline(), self.caption());
        Status { news, kind, headline, tone, icon, spoken_only, caption }
    }

    fn caption(self) -> Option<Caption> {
        let (words, position) = (self.words, self.current.game().position());
        let (rules, loser) = (position.rules(), || self.who(position.turn().other()));
        if let Some(shown) = self.opening_rule() {
            return Some(Caption { shown, unseen: words.rules_of(rules) });
        }
        let reason =
            lost_by_own_line(position).then(|| words.say(msg::LostByLine { who: loser() }));
        let reason = reason.or_else(|| words.foul_in(position));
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
            None => self
                .opening_task()
                .unwrap_or_else(|| words.say(msg::Turn { who: self.who(game.player_to_act()) })),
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
        match self.current.game().steps_made() {
            0 => self.words.answer_no_moves(),
            made => self.steps(made.saturating_sub(2)..made),
        }
    }

    pub fn last_turn(self) -> Text {
        self.steps(self.current.last_turn())
    }

    fn steps(self, steps: Range<usize>) -> Text {
        paragraph(steps.map(|step| match self.current.game().step(step) {
            Step { by, deed: Deed::Choice(choice), .. } => self.choice(by, choice),
            Step { by, deed: Deed::Move(index), task: Task::Place } => self.placing(by, index),
            Step { by, deed: Deed::Move(index), .. } => self.played(by, index),
        }))
    }

    fn played(self, by: Mark, index: usize) -> Text {
        let (words, game) = (self.words, self.current.game());
        let (square, who, position) = (game.moves()[index], self.doer(by), game.position());
        let is_last = index + 1 == game.cursor();
        let played = match is_last && lost_by_own_line(position) {
            true => words.say(msg::PlayedMakingLine { square, who }),
            false => words.say(msg::Played { square, who }),
        };
        let foul = words.foul_in(position).filter(|_| is_last);
        let remark = foul.or_else(|| position.is_in_overline(square).then(|| words.overline()));
        paragraph([played, words.vanishing(game, index), remark.unwrap_or_default()])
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
        let (score, side) = (self.current.score(), self.first_named());
        let tallies = [score.draws, score.wins(side.other()), score.wins(side)];
        let [draws, losses, wins] = tallies.map(|count| count as usize);
        self.words.say(msg::ScoreIs {
            draws,
            losses,
            rival: self.doer(side.other()),
            who: self.doer(side),
            wins,
        })
    }

    /// What only the picture of the board shows, with what the last turn did if it was just played.
    pub fn board_summary(self, is_turn_new: bool) -> Text {
        let (words, game) = (self.words, self.current.game());
        let turn = if is_turn_new { self.current.last_turn() } else { 0..0 };
        let mut touched: Vec<SmallBoard> =
            game.squares_in(turn).iter().copied().map(SmallBoard::holding).collect();
        touched.dedup();
        let position = game.position();
        paragraph([
            words.closed_boards(position, touched),
            words.describe_position(position),
            self.opening_rule().unwrap_or_default(),
        ])
    }
}
