use crate::{
    engine::Value,
    play::Keyword,
    rules::{Game, Mark},
    web::i18n::{Text, Words, paragraph},
};

/// Who stood better after each move: a bar up for X, down for O.
pub struct Chart {
    pub bars: Vec<Bar>,
    /// Columns across: never so few that a bar is fat.
    pub width: usize,
    pub description: Text,
    pub caption: Text,
}

pub struct Bar {
    pub index: usize,
    pub top: i32,
    pub height: i32,
    pub side: &'static str,
    pub is_estimate: bool,
}

impl Chart {
    pub fn new(words: Words, values: &[Option<Value>], game: &Game) -> Self {
        let bar = |(index, &value): (usize, &Option<Value>)| -> Option<Bar> {
            Some(Bar::new(index, value?, game.mover(index)))
        };
        let bars: Vec<Bar> = values.iter().enumerate().filter_map(bar).collect();
        let hollow = bars.iter().any(|bar| bar.is_estimate).then(|| words.chart_has_estimates());
        Self {
            bars,
            width: values.len().max(10),
            description: paragraph([words.chart(), words.standings(values, game)]),
            caption: paragraph([words.chart_caption(), hollow.unwrap_or_default()]),
        }
    }
}

impl Bar {
    fn new(index: usize, value: Value, to_move: Mark) -> Self {
        let lead = if to_move == Mark::X { value.lead() } else { -value.lead() };
        let (top, height, side) = match (lead.abs() * 20.0).round() as i32 {
            0..2 => (-1, 2, "even"),
            height if lead > 0.0 => (-height, height, Mark::X.word()),
            height => (0, height, Mark::O.word()),
        };
        Self { index, top, height, side, is_estimate: matches!(value, Value::Estimate(_)) }
    }
}
