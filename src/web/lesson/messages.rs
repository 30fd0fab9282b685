//! Puts each step of the lesson into one sentence, and into a line of pseudocode.

use crate::{
    coach::{Lesson, Score, Step, StepKind, TreeNode, Window},
    rules::{Mark, Outcome},
    web::i18n::{Text, Words, msg, paragraph},
};

/// The lines of the pseudocode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeLine {
    Define,
    IfOver,
    Return,
    ForEach,
    Recurse,
    Narrow(Mark),
    Prune,
    Keep(Mark),
}

impl CodeLine {
    /// Each with how far it is indented.
    pub fn listing(prunes: bool) -> impl Iterator<Item = (Self, usize)> {
        let lines = [
            (Self::Define, 0),
            (Self::IfOver, 1),
            (Self::Return, 2),
            (Self::ForEach, 1),
            (Self::Recurse, 2),
            (Self::Narrow(Mark::X), 2),
            (Self::Narrow(Mark::O), 2),
            (Self::Prune, 2),
            (Self::Keep(Mark::X), 1),
            (Self::Keep(Mark::O), 1),
        ];
        lines
            .into_iter()
            .filter(move |&(line, _)| prunes || !matches!(line, Self::Narrow(_) | Self::Prune))
    }

    pub fn of(step: Step, node: &TreeNode) -> Self {
        match step.kind {
            StepKind::Start => Self::ForEach,
            StepKind::Try | StepKind::Summarise { .. } => Self::Recurse,
            StepKind::End => Self::Return,
            StepKind::Keep => Self::Keep(node.position.turn()),
            StepKind::Narrow => Self::Narrow(node.position.turn()),
            StepKind::Cut => Self::Prune,
            StepKind::Finish => Self::Define,
        }
    }
}

impl Words {
    pub(super) fn code_line(self, line: CodeLine, prunes: bool) -> Text {
        match line {
            CodeLine::Define if prunes => self.code_define_pruning(),
            CodeLine::Recurse if prunes => self.code_recurse_pruning(),
            CodeLine::Narrow(Mark::X) => "X: α = max(α, s)".into(),
            CodeLine::Narrow(Mark::O) => "O: β = min(β, s)".into(),
            CodeLine::Define => self.code_define(),
            CodeLine::IfOver => self.code_if_over(),
            CodeLine::Return => self.code_return(),
            CodeLine::ForEach => self.code_for_each(),
            CodeLine::Recurse => self.code_recurse(),
            CodeLine::Prune => self.code_prune(),
            CodeLine::Keep(side) => self.say(msg::CodeKeep { side: side.letter() }),
        }
    }

    pub(super) fn lesson_step(self, lesson: &Lesson, step: Step, prunes: bool) -> Text {
        let position = &lesson.tree[step.node].position;
        let (side, mover) = (position.turn(), position.turn().other());
        let square = position.last_move().unwrap_or(position.rules().last_square());
        let (text, result) = (
            step.score.map(|it| signed(it.value)).unwrap_or_default(),
            step.score.map_or(Outcome::Draw, |it| ending(it.value)),
        );
        let [alpha, beta] = [step.window.alpha, step.window.beta].map(signed);
        let (own_limit, others_limit) = if side == Mark::X { (alpha, beta) } else { (beta, alpha) };
        match step.kind {
            StepKind::Start if prunes => self.step_start_pruning(),
            StepKind::Start => self.say(msg::StepStartSearch { side: side.letter() }),
            StepKind::Try => self.say(msg::StepTry { side: mover.letter(), square }),
            StepKind::End => self.say(msg::StepEnds { result, side: mover.letter(), square }),
            StepKind::Summarise { positions } => {
                let (boards, text) = (
                    self.grouped(positions),
                    step.score.map(|it| score_text(it, side)).unwrap_or_default(),
                );
                self.say(msg::StepSummary { boards, side: mover.letter(), square, score: text })
            }
            StepKind::Keep => self.say(msg::StepKeep { side: side.letter(), score: text }),
            StepKind::Narrow => self.say(msg::StepNarrow { side: side.letter(), score: own_limit }),
            StepKind::Cut => self.say(msg::StepCut {
                score_elsewhere: others_limit,
                side: side.letter(),
                score: text,
            }),
            StepKind::Finish if position.outcome().is_some() => {
                self.say(msg::LessonFinalWorth { result })
            }
            StepKind::Finish if prunes => self.say(msg::StepCompare {
                boards_unpruned: self.grouped(lesson.all),
                boards: self.grouped(lesson.pruned),
                score: text,
            }),
            StepKind::Finish => {
                let best = lesson
                    .best_move()
                    .map(|square| self.say(msg::TreeMove { side: side.letter(), square }));
                paragraph([self.say(msg::LessonWorth { result }), best.unwrap_or_default()])
            }
        }
    }
}

/// The ending that a score stands for.
pub fn ending(value: i8) -> Outcome {
    match value {
        1.. => Outcome::Won(Mark::X),
        0 => Outcome::Draw,
        ..0 => Outcome::Won(Mark::O),
    }
}

fn signed(value: i8) -> &'static str {
    match value {
        i8::MAX => "+∞",
        i8::MIN => "−∞",
        0 => "0",
        _ if value > 0 => "+1",
        _ => "−1",
    }
}

/// A score with its sign. A bound also says which way the skipped moves of `to_move` could take it.
pub fn score_text(Score { value, is_bound }: Score, to_move: Mark) -> String {
    let bound = match to_move {
        _ if !is_bound => "",
        Mark::X => "≥\u{a0}",
        Mark::O => "≤\u{a0}",
    };
    [bound, signed(value)].concat()
}

pub fn window_text(Window { alpha, beta }: Window) -> String {
    format!("α = {}, β = {}", signed(alpha), signed(beta))
}
