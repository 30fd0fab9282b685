//! Puts a review's findings, and a refused record, into words.

use actix_web::http::StatusCode;

use super::query::ReviewedGame;
use crate::{
    coach::{Mistake, Review, Verdict},
    engine::Value,
    play::{EndReason, Ending, Keyword, MoveError},
    records::{ImportError, Letters, MAX_RECORD_BYTES, Reading},
    rules::{BadMove, Game, MAX_LIST_CHARS, Mark, Outcome, Position, Rules},
    web::{
        http::Problem,
        i18n::{Standing, Text, Who, Words, msg, paragraph},
        ui::{NewsKind, Status, lost_by_own_line},
    },
};

impl Words {
    /// Each step at which the standing changed, given the worth of each to the side to move.
    pub(super) fn standings(self, values: &[Option<Value>], game: &Game) -> Text {
        let standings = values.iter().enumerate();
        let mut changes: Vec<(usize, (Standing, Mark))> =
            standings.map(|(step, &value)| (step, Standing::of(value, game.mover(step)))).collect();
        changes.dedup_by_key(|&mut (_, standing)| standing);
        let changes = changes.into_iter();
        paragraph(changes.map(|(step, (standing, side))| {
            self.say(msg::StandingFrom {
                number: step,
                side: self.side(game.position().rules(), side),
                standing,
            })
        }))
    }

    pub(super) fn mistake_of(self, Mistake { kind: flaw, better }: Mistake) -> Text {
        self.say(msg::Fault { better, mistake: flaw })
    }

    pub(super) fn verdict(self, review: &Review, reviewed: &ReviewedGame) -> Text {
        let (game, name) = (&reviewed.game, |side: Mark| self.side(reviewed.settings.rules, side));
        if let Some(solution) = reviewed.solution() {
            let named = (reviewed.set_up..)
                .zip(solution)
                .map(|(index, at)| format!("{} {at}", name(game.mover(index))));
            return self.say(msg::Solution {
                list: named.collect::<Vec<String>>().join(&self.list_separator()),
            });
        }
        let is_exact =
            review.values.iter().all(|value| !matches!(value, None | Some(Value::Estimate(_))));
        let is_flawless =
            is_exact && reviewed.set_up == 0 && review.mistakes.iter().all(Option::is_none);
        let is_cut_short = reviewed.ending() != Ending::on_board(&game.last_position());
        match (review.verdict, review.values[0]) {
            (Verdict::Pending { percent }, _) => self.say(msg::Analysing { number: percent }),
            (Verdict::Turned(index, Mistake { kind: flaw, better }), _) => {
                let (number, side, square) =
                    (index + 1, name(game.mover(index)), game.moves()[index]);
                let turning_point =
                    self.say(msg::TurningPoint { better, mistake: flaw, number, side, square });
                paragraph(
                    [turning_point]
                        .into_iter()
                        .chain(flaw.is_estimate().then(|| self.is_an_estimate())),
                )
            }
            (Verdict::NoBlame, Some(Value::Draw)) if is_flawless => self.always_drawn(),
            (Verdict::NoBlame, start) if is_flawless && !is_cut_short => {
                self.say(msg::AlwaysWon { side: name(Standing::of(start, game.starter()).1) })
            }
            (Verdict::NoBlame, _) if reviewed.ending().is_some() => self.no_blame(),
            (Verdict::NoBlame, _) if reviewed.fork().is_some() => self.no_verdict_in_line(),
            (Verdict::NoBlame, _) => self.no_verdict_yet(),
        }
    }

    /// How a pasted game was read.
    pub(super) fn reading(self, reading: Reading, rules: Rules) -> Text {
        let letters = reading.letters.map(|letters| match letters {
            Letters::WithI => self.read_with_i(),
            Letters::SkippingI => self.read_skipping_i(),
        });
        let read_as = self.say(msg::ReadAs { game: self.name_of(rules) });
        paragraph([self.reading_warnings(reading), read_as, letters.unwrap_or_default()])
    }

    /// How the review differs from the game that was pasted.
    pub(super) fn reading_warnings(self, reading: Reading) -> Text {
        let foreign = reading.has_foreign_rules.then(|| self.read_other_rules());
        let shifted = reading.is_shifted.then(|| self.read_shifted());
        let more = reading.has_more_games.then(|| self.read_first_game());
        paragraph([more, foreign, shifted].into_iter().flatten())
    }

    /// Who won a game whose last position this is, and why.
    pub(super) fn game_result(self, ending: Ending, last: &Position) -> Text {
        paragraph([
            self.review_outcome(last.rules(), ending.outcome),
            self.beyond_the_board(ending, last),
        ])
    }

    fn review_outcome(self, rules: Rules, outcome: Outcome) -> Text {
        match outcome {
            Outcome::Won(side) => self.say(msg::ReviewWon { side: self.side(rules, side) }),
            Outcome::Draw => self.review_drawn(),
        }
    }

    /// Why a game ended, unless by a line or a full board, and whatever the last position shows otherwise.
    fn beyond_the_board(self, ending: Ending, last: &Position) -> Text {
        let name = |side: Mark| self.side(last.rules(), side);
        let reason = match (ending.reason, ending.loser().map(name)) {
            (EndReason::Line | EndReason::Full, _) => Text::default(),
            (EndReason::Resignation, Some(side)) => {
                self.say(msg::Resigned { who: Who::Named(side) })
            }
            (EndReason::Time, Some(side)) => self.say(msg::TimedOut { who: Who::Named(side) }),
            (EndReason::Forfeit, Some(side)) => self.say(msg::LostByForfeit { side }),
            (EndReason::Forbidden, Some(side)) => self.say(msg::MadeForbiddenMove { side }),
            (EndReason::Agreement, _) => self.draw_agreed(),
            _ if last.outcome().is_none() => self.not_played_out(),
            _ => Text::default(),
        };
        let on_board =
            last.outcome().filter(|&shown| shown != ending.outcome).map(|shown| match shown {
                Outcome::Won(side) => self.say(msg::BoardShowsWin { side: name(side) }),
                Outcome::Draw => self.board_shows_draw(),
            });
        paragraph([Some(reason), on_board, self.foul_in(last)].into_iter().flatten())
    }

    pub(super) fn review_status(self, reviewed: &ReviewedGame, review: &Review) -> Status {
        let position = reviewed.game.position();
        let ending = reviewed.ending().filter(|_| reviewed.is_at_end());
        let (headline, tone) = match ending {
            None => (
                self.say(msg::ReviewToMove { side: self.side(position.rules(), position.turn()) }),
                position.turn().word(),
            ),
            Some(Ending { outcome, .. }) => {
                (self.review_outcome(position.rules(), outcome), outcome.word())
            }
        };
        // What the board itself shows is left to the result under it.
        let unseen = ending.filter(|&ending| Some(ending) != Ending::on_board(position));
        let reason = unseen.map(|ending| self.beyond_the_board(ending, position));
        let best = review.options.first();
        let best = best.map(|best| {
            let side = self.side(position.rules(), position.turn());
            self.say(msg::ReviewBest {
                side,
                square: best.square,
                prospect: self.worth_of(best.value),
            })
        });
        let spoken_only = paragraph([self.describe_position(position), best.unwrap_or_default()]);
        Status {
            news: paragraph([self.review_news(reviewed, review), reason.unwrap_or_default()]),
            headline,
            tone,
            icon: None,
            spoken_only,
            kind: NewsKind::Event,
            caption: None,
        }
    }

    fn review_news(self, reviewed: &ReviewedGame, review: &Review) -> Text {
        let game = &reviewed.game;
        let (position, number, total) = (game.position(), game.cursor(), game.moves().len());
        let Some(square) = position.last_move() else { return self.review_start() };
        let side = self.side(position.rules(), position.turn().other());
        let played = match lost_by_own_line(position) {
            _ if reviewed.fork().is_some_and(|shared| number > shared) => {
                self.say(msg::ReviewMoveTried { number, side, square })
            }
            true => self.say(msg::ReviewMoveMakingLine { number, side, square, total }),
            false => self.say(msg::ReviewMove { number, side, square, total }),
        };
        let fault = review.mistakes[number - 1].map(|fault| self.mistake_of(fault));
        paragraph([played, fault.unwrap_or_default()])
    }

    pub(super) fn import_problem(self, why: &ImportError) -> Problem {
        let is_too_long = *why == ImportError::TooLong;
        let status =
            if is_too_long { StatusCode::PAYLOAD_TOO_LARGE } else { StatusCode::BAD_REQUEST };
        Problem::Explained { status, reason: self.bad_record(why) }
    }

    fn bad_record(self, why: &ImportError) -> Text {
        match why {
            ImportError::TooLong => self.say(msg::RecordTooLong { limit: MAX_RECORD_BYTES }),
            ImportError::NoMoves => self.record_has_no_moves(),
            ImportError::Board(board) => self.say(msg::RecordBoard {
                least: Rules::SIZES.start(),
                most: Rules::SIZES.end(),
                dimensions: board.as_str(),
            }),
            ImportError::Win(count) => self.say(msg::RecordWin { count }),
            ImportError::RenjuSize(size) => self.say(msg::RecordRenjuSize { size }),
            ImportError::GoesOnAfterFoul { number } => {
                self.say(msg::RecordGoesOnAfterFoul { number })
            }
            ImportError::BrokenSgf => self.record_broken_sgf(),
            ImportError::TwoResults => self.record_has_two_results(),
            ImportError::Result(text) => self.say(msg::RecordResult { typed: text.as_str() }),
            ImportError::NotText => self.record_is_not_text(),
            ImportError::Link => self.record_is_a_link(),
            ImportError::SetsUp => self.record_sets_up(),
            ImportError::OutOfTurn { number } => self.say(msg::RecordOutOfTurn { number }),
            ImportError::Move(why) => self.bad_move(why),
        }
    }

    pub(super) fn bad_move(self, why: &BadMove) -> Text {
        match why {
            BadMove::TooLong => self.say(msg::ListTooLong { limit: MAX_LIST_CHARS }),
            BadMove::NotASquare { number, text } => {
                self.say(msg::ListedNotASquare { number, typed: text.as_str() })
            }
            BadMove::Illegal { rules, number, square, why } => paragraph([
                self.say(msg::ListedIllegal { number, square }),
                self.move_error(*rules, MoveError::Illegal(*why)),
            ]),
        }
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
