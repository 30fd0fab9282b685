//! The coach's findings.

use super::{
    messages::{Text, Words, paragraph},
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
            (Reason::WinsNow, _) => self.hint_wins_now(square),
            (Reason::Blocks, Value::Loss(_)) => self.hint_blocks_in_vain(them, square),
            (Reason::ForcesBlock, _) => self.hint_forces_block(them, square),
            (Reason::Blocks, _) => self.hint_blocks(them, square),
            (Reason::Forks, _) => self.hint_forks(square),
            (Reason::StopsFork, _) => self.hint_stops_fork(them, square),
            (Reason::WinsBoard, _) => self.hint_wins_board(SmallBoard::holding(square), square),
            (Reason::SavesBoard, _) => {
                self.hint_saves_board(SmallBoard::holding(square), them, square)
            }
            (Reason::AvoidsLine, _) => self.hint_avoids_line(square),
            (Reason::Value, Value::Loss(1)) => self.hint_all_lose(square),
            (Reason::Value, Value::Win(_)) if is_misere => {
                self.hint_forces_line(hint.value.turns(), square)
            }
            (Reason::Value, Value::Win(_)) => self.hint_forces_win(hint.value.turns(), square),
            (Reason::Value, Value::Draw) => self.hint_draws(square),
            (Reason::Value, Value::Loss(_)) => self.hint_holds_out(them, square),
            (Reason::Value, Value::Estimate(_)) => self.hint_looks_best(square),
        }
    }

    /// What a move leads to, for its player.
    pub fn worth_of(self, value: Value) -> Text {
        self.worth(value.turns(), value)
    }

    /// Each step at which the standing changed, given the worth of each to the side to move.
    pub fn standings(self, values: &[Option<Value>], game: &Game) -> Text {
        let standings = values.iter().enumerate();
        let mut changes: Vec<(usize, (Standing, Mark))> =
            standings.map(|(step, &value)| (step, Standing::of(value, game.mover(step)))).collect();
        changes.dedup_by_key(|&mut (_, standing)| standing);
        let changes = changes.into_iter();
        paragraph(changes.map(|(step, (standing, side))| self.standing_from(step, side, standing)))
    }

    pub fn mistake_of(self, Mistake { kind: flaw, better }: Mistake) -> Text {
        self.fault(better, flaw)
    }

    pub fn verdict(self, review: &Review, game: &Game) -> Text {
        let is_exact =
            review.values.iter().all(|value| !matches!(value, None | Some(Value::Estimate(_))));
        match (review.verdict, review.values[0]) {
            (Verdict::Pending { percent }, _) => self.analysing(percent),
            (Verdict::Turned(index, Mistake { kind: flaw, better }), _) => {
                self.turning_point(better, flaw, index + 1, game.mover(index), game.moves()[index])
            }
            (Verdict::NoBlame, Some(Value::Draw)) if is_exact => self.always_drawn(),
            (Verdict::NoBlame, start) if is_exact => {
                self.always_won(Standing::of(start, game.starter()).1)
            }
            (Verdict::NoBlame, _) => self.no_blame(),
        }
    }

    pub fn review_status(self, game: &Game, review: &Review, resigned: Option<Mark>) -> Status {
        let position = game.position();
        let (headline, tone) =
            match resigned.map(|loser| Outcome::Won(loser.other())).or(position.outcome()) {
                None => (self.review_to_move(position.turn()), position.turn().word()),
                Some(won @ Outcome::Won(winner)) => (self.review_won(winner), won.word()),
                Some(Outcome::Draw) => (self.review_drawn(), Outcome::Draw.word()),
            };
        let resignation = resigned.map(|loser| self.resigned(Who::Side(loser)));
        let best = review.options.first();
        let best = best.map(|&(square, value)| self.review_best(value.turns(), square, value));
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
            true => self.review_move_making_line(number, side, square, total),
            false => self.review_move(number, side, square, total),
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
