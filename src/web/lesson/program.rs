//! The whole algorithm as a Rust program, for the position that the lesson shows.

use askama::Template;

use crate::rules::{LineEffect, Mark, Position};

#[derive(Template)]
#[template(path = "lesson/program.txt")]
pub struct Program {
    board: String,
    turn: Mark,
    /// The score of a game in which X has a line.
    line_of_x: i8,
}

impl Program {
    pub fn of(position: &Position) -> Self {
        let rules = position.rules();
        Self {
            board: rules
                .squares()
                .map(|at| position.mark_at(at).map_or(".", Mark::letter))
                .collect(),
            turn: position.turn(),
            line_of_x: if rules.spec().line_effect == LineEffect::Loses { -1 } else { 1 },
        }
    }
}
