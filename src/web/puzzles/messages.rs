//! Tells a puzzle to its solver.

use super::attempt::{AttemptState, Step};
use crate::{
    puzzle::{BadDay, Day, Nudge, PuzzleId, WrongMove},
    rules::{Game, Mark, Rules},
    web::{
        i18n::{Text, Who, Words, msg, paragraph},
        ui::{NewsKind, Status},
    },
};

impl Words {
    pub(super) fn bad_day(self, why: BadDay) -> Text {
        match why {
            BadDay::NotADate => self.not_a_date(),
            BadDay::TooEarly => self.say(msg::DayTooEarly { date: self.date(Day::FIRST.date()) }),
            BadDay::ToCome => self.day_to_come(),
        }
    }

    pub(super) fn puzzle_name(self, name: PuzzleId) -> Text {
        match name {
            PuzzleId::Daily(day) => self.say(msg::DailyName { date: self.date(day.date()) }),
            PuzzleId::Graded(set, number) => {
                self.say(msg::GradedName { number, game: self.name_of(set.preset().rules()) })
            }
        }
    }

    pub(super) fn puzzle_status(self, state: &AttemptState) -> Status {
        let (attempt, game) = (&state.attempt, &state.attempt.game);
        let rules = game.position().rules();
        let headline = match attempt.line.len() {
            _ if attempt.is_solved() => self.solved(),
            0 => self.say(msg::PuzzleTask {
                count: attempt.turns_left,
                side: self.side(rules, Mark::X),
            }),
            _ => self.say(msg::PuzzleGoesOn { count: attempt.turns_left }),
        };
        let status = Status {
            news: Text::default(),
            kind: NewsKind::Event,
            headline,
            tone: "x",
            icon: attempt.is_solved().then_some("trophy"),
            spoken_only: self.describe_position(game.position()),
            caption: None,
        };
        match &state.step {
            Step::Arrived => status.with_news(self.puzzle_name(state.name), self.setting_of(game)),
            Step::Played => {
                let turn = attempt.last_turn();
                let news = paragraph([self.good_move(), self.moves_from(turn.start, state)]);
                Status { news, ..status }
            }
            Step::Nudged(nudge) => Status { news: self.nudge(*nudge), ..status },
            Step::Hinted(square) => Status { news: self.say(msg::PuzzleHint { square }), ..status },
            Step::Failed(failure) => {
                status.with_error(self.failure(rules, *failure, attempt.turns_left))
            }
            Step::Refused(why) => status.with_error(self.problem(why)),
            Step::Asked(question) => {
                let last_moves = self.moves_from(game.cursor().saturating_sub(2), state);
                status.with_answer(self.answer(*question, game.position(), last_moves))
            }
        }
    }

    fn nudge(self, nudge: Nudge) -> Text {
        match nudge {
            Nudge::Row(key) => self.say(msg::NudgeRow { number: key.row() + 1 }),
            Nudge::Column(key) => self.say(msg::NudgeColumn { letter: &key.to_string()[..1] }),
            Nudge::Avoid(square) => self.say(msg::NudgeAvoid { square }),
        }
    }

    /// The rules, and the marks if they are few enough to be listed.
    fn setting_of(self, game: &Game) -> Text {
        let (position, rules) = (game.position(), game.position().rules());
        let sides = [Mark::X, Mark::O].into_iter().filter(|_| rules.size() <= 4);
        paragraph([
            self.rules_of(rules),
            paragraph(sides.map(|side| self.squares_of(side, position))),
        ])
    }

    fn moves_from(self, first: usize, state: &AttemptState) -> Text {
        let game = &state.attempt.game;
        paragraph((first..game.cursor()).map(|index| {
            let who = match game.mover(index) {
                side if index < state.puzzle.game.cursor() => {
                    self.player_of(game.position().rules(), side)
                }
                Mark::X => Who::You,
                Mark::O => Who::Computer,
            };
            paragraph([
                self.say(msg::Played { square: game.moves()[index], who }),
                self.vanishing(game, index),
            ])
        }))
    }

    fn failure(
        self,
        rules: Rules,
        WrongMove { square, reply, reply_wins }: WrongMove,
        turns: usize,
    ) -> Text {
        let side = self.side(rules, Mark::O);
        match reply {
            Some(reply) if reply_wins => self.say(msg::FailsByLoss { square, reply, side }),
            Some(reply) if turns > 1 => self.say(msg::FailsByDefence { square, reply, side }),
            None if turns > 1 => self.say(msg::FailsTooSlow { square, side }),
            _ => self.say(msg::FailsAtLast { square }),
        }
    }
}
