//! The coach's findings.

use super::{
    messages::{Text, Words, msg, paragraph},
    status::{News, Status},
    variable::{Standing, Who},
    variant,
};
use crate::{
    coach::{Hint, Mistake, Reason, Review, Verdict},
    engine::Value,
    play::Keyword,
    rules::{Game, LineEffect, Mark, Outcome, Position, SmallBoard},
};

impl Words {
    pub fn hint_for(self, hint: &Hint, position: &Position) -> Text {
        let (square, them) = (hint.square, position.turn().other());
        let is_misere = position.rules().spec().line_effect == LineEffect::Loses;
        match (hint.reason, hint.value) {
            (Reason::WinsNow, _) => self.say(msg::HintWinsNow { square }),
            (Reason::Blocks, Value::Loss(_)) => {
                self.say(msg::HintBlocksInVain { side: them, square })
            }
            (Reason::ForcesBlock, _) => self.say(msg::HintForcesBlock { side: them, square }),
            (Reason::Blocks, _) => self.say(msg::HintBlocks { side: them, square }),
            (Reason::Forks, _) => self.say(msg::HintForks { square }),
            (Reason::StopsFork, _) => self.say(msg::HintStopsFork { side: them, square }),
            (Reason::WinsBoard, _) => {
                self.say(msg::HintWinsBoard { board: SmallBoard::holding(square), square })
            }
            (Reason::SavesBoard, _) => self.say(msg::HintSavesBoard {
                board: SmallBoard::holding(square),
                side: them,
                square,
            }),
            (Reason::AvoidsLine, _) => self.say(msg::HintAvoidsLine { square }),
            (Reason::Value, Value::Loss(1)) => self.say(msg::HintAllLose { square }),
            (Reason::Value, Value::Win(_)) if is_misere => {
                self.say(msg::HintForcesLine { count: hint.value.turns(), square })
            }
            (Reason::Value, Value::Win(_)) => {
                self.say(msg::HintForcesWin { count: hint.value.turns(), square })
            }
            (Reason::Value, Value::Draw) => self.say(msg::HintDraws { square }),
            (Reason::Value, Value::Loss(_)) => self.say(msg::HintHoldsOut { side: them, square }),
            (Reason::Value, Value::Estimate(_)) => self.say(msg::HintLooksBest { square }),
        }
    }

    /// What a move leads to, for its player.
    pub fn worth_of(self, value: Value) -> Text {
        self.say(msg::Worth { count: value.turns(), worth: value })
    }

    /// Each step at which the standing changed, given the worth of each to the side to move.
    pub fn standings(self, values: &[Option<Value>], game: &Game) -> Text {
        let standings = values.iter().enumerate();
        let mut changes: Vec<(usize, (Standing, Mark))> =
            standings.map(|(step, &value)| (step, Standing::of(value, game.mover(step)))).collect();
        changes.dedup_by_key(|&mut (_, standing)| standing);
        let changes = changes.into_iter();
        paragraph(changes.map(|(step, (standing, side))| {
            self.say(msg::StandingFrom { number: step, side, standing })
        }))
    }

    pub fn mistake_of(self, Mistake { kind: flaw, better }: Mistake) -> Text {
        self.say(msg::Fault { better, flaw })
    }

    pub fn verdict(self, review: &Review, game: &Game) -> Text {
        let is_exact =
            review.values.iter().all(|value| !matches!(value, None | Some(Value::Estimate(_))));
        match (review.verdict, review.values[0]) {
            (Verdict::Pending { percent }, _) => self.say(msg::Analysing { number: percent }),
            (Verdict::Turned(index, Mistake { kind: flaw, better }), _) => {
                self.say(msg::TurningPoint {
                    better,
                    flaw,
                    number: index + 1,
                    side: game.mover(index),
                    square: game.moves()[index],
                })
            }
            (Verdict::NoBlame, Some(Value::Draw)) if is_exact => self.always_drawn(),
            (Verdict::NoBlame, start) if is_exact => {
                self.say(msg::AlwaysWon { side: Standing::of(start, game.starter()).1 })
            }
            (Verdict::NoBlame, _) => self.no_blame(),
        }
    }

    pub fn review_status(self, game: &Game, review: &Review, resigned: Option<Mark>) -> Status {
        let position = game.position();
        let (headline, tone) = match resigned
            .map(|loser| Outcome::Won(loser.other()))
            .or(position.outcome())
        {
            None => (self.say(msg::ReviewToMove { side: position.turn() }), position.turn().word()),
            Some(won @ Outcome::Won(winner)) => {
                (self.say(msg::ReviewWon { side: winner }), won.word())
            }
            Some(Outcome::Draw) => (self.review_drawn(), Outcome::Draw.word()),
        };
        let resignation = resigned.map(|loser| self.say(msg::Resigned { who: Who::Side(loser) }));
        let best = review.options.first();
        let best = best.map(|&(square, value)| {
            self.say(msg::ReviewBest { count: value.turns(), square, worth: value })
        });
        let aside = paragraph([self.aside(position), best.unwrap_or_default()]);
        Status {
            news: paragraph([self.review_news(game, review), resignation.unwrap_or_default()]),
            headline,
            tone,
            icon: None,
            aside,
            kind: News::Event,
        }
    }

    fn review_news(self, game: &Game, review: &Review) -> Text {
        let (position, number, total) = (game.position(), game.cursor(), game.moves().len());
        let Some(square) = position.last_move() else { return self.review_start() };
        let side = position.turn().other();
        let played = match variant::is_own_goal(position) {
            true => self.say(msg::ReviewMoveMakingLine { number, side, square, total }),
            false => self.say(msg::ReviewMove { number, side, square, total }),
        };
        let fault = review.mistakes[number - 1].map(|fault| self.mistake_of(fault));
        paragraph([played, fault.unwrap_or_default()])
    }
}

impl Standing {
    /// The standing, and the side that it favours: X where it favours neither.
    fn of(value: Option<Value>, to_move: Mark) -> (Self, Mark) {
        match value {
            None => (Self::Unknown, Mark::X),
            Some(Value::Win(0)) => (Self::Won, to_move),
            Some(Value::Loss(0)) => (Self::Won, to_move.other()),
            Some(Value::Win(_)) => (Self::Winning, to_move),
            Some(Value::Loss(_)) => (Self::Winning, to_move.other()),
            Some(Value::Draw) => (Self::Drawn, Mark::X),
            Some(Value::Estimate(lead)) if lead.abs() <= 0.2 => (Self::Even, Mark::X),
            Some(Value::Estimate(lead)) if lead > 0.0 => (Self::Ahead, to_move),
            Some(Value::Estimate(_)) => (Self::Ahead, to_move.other()),
        }
    }
}
