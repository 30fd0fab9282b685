use askama::Template;

use super::advice;
use crate::{
    engine::Value,
    play::Keyword,
    rules::{Game, Mark},
};

/// Who stood better after each move: a bar up for X, down for O.
#[derive(Template)]
#[template(path = "chart.html", whitespace = "suppress")]
pub struct ChartView {
    bars: Vec<Bar>,
    /// Columns across: never so few that a bar is fat.
    width: usize,
    cursor: usize,
    description: String,
}

struct Bar {
    index: usize,
    top: i32,
    height: i32,
    side: &'static str,
    is_estimate: bool,
}

impl askama::filters::HtmlSafe for ChartView {}

impl ChartView {
    fn has_estimates(&self) -> bool {
        self.bars.iter().any(|bar| bar.is_estimate)
    }

    pub fn new(values: &[Option<Value>], game: &Game) -> Self {
        let bar = |(index, value): (usize, &Option<Value>)| -> Option<Bar> {
            let lead =
                value.as_ref()?.lead() * if game.mover(index) == Mark::X { 1.0 } else { -1.0 };
            let height = (lead.abs() * 20.0).round() as i32;
            let (top, height, side) = match height {
                0..2 => (-1, 2, "even"),
                _ if lead > 0.0 => (-height, height, Mark::X.word()),
                _ => (0, height, Mark::O.word()),
            };
            Some(Bar {
                index,
                top,
                height,
                side,
                is_estimate: matches!(value, Some(Value::Estimate(_))),
            })
        };
        let standing = |(index, &value): (usize, &Option<Value>)| {
            (index, advice::standing(value, game.mover(index)))
        };
        let mut changes: Vec<(usize, String)> = values.iter().enumerate().map(standing).collect();
        changes.dedup_by(|later, earlier| later.1 == earlier.1);
        let describe = |(index, standing): &(usize, String)| match index {
            0 => format!("At the start: {standing}. "),
            _ => format!("From move {index}: {standing}. "),
        };
        Self {
            bars: values.iter().enumerate().filter_map(bar).collect(),
            width: values.len().max(10),
            cursor: game.cursor(),
            description: changes.iter().map(describe).collect(),
        }
    }
}
