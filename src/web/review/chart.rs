//! Who stood better after each move. X's share of the chart is below its line, and O's above.

use crate::{
    coach::{Review, Verdict},
    engine::Value,
    rules::{Game, Mark},
    web::i18n::{Text, Words, paragraph},
};

/// How far from the middle a won position is drawn. The chart reaches a little further.
const WON_HEIGHT: f32 = 20.0;

/// Its paths are in SVG's notation, with one unit across for each move.
pub struct Chart {
    pub width: usize,
    pub x_share: String,
    pub proven_line: String,
    pub estimated_line: String,
    /// The point of the line just before the move that decided the game.
    pub turning_point: Option<(usize, i32)>,
    pub description: Text,
}

impl Chart {
    pub fn new(words: Words, Review { values, verdict, .. }: &Review, game: &Game) -> Self {
        let height = |step: usize| -> i32 {
            let lead = values[step].map_or(0.0, |value| value.lead());
            let for_x = if game.mover(step) == Mark::X { lead } else { -lead };
            -(for_x * WON_HEIGHT).round() as i32
        };
        let width = values.len() - 1;
        let points: String = (0..=width).map(|step| format!("L{step} {}", height(step))).collect();
        let (mut proven_line, mut estimated_line) = (String::new(), String::new());
        for step in 0..width {
            let line = match values[step..=step + 1] {
                [None, _] | [_, None] => continue,
                [Some(Value::Estimate(_)), _] | [_, Some(Value::Estimate(_))] => {
                    &mut estimated_line
                }
                _ => &mut proven_line,
            };
            *line += &format!("M{step} {}L{} {}", height(step), step + 1, height(step + 1));
        }
        Self {
            width,
            x_share: format!("M0 24{points}V24z"),
            proven_line,
            estimated_line,
            turning_point: match verdict {
                Verdict::Turned(index, _) => Some((*index, height(*index))),
                Verdict::Pending { .. } | Verdict::NoBlame => None,
            },
            description: paragraph([words.chart(), words.standings(values, game)]),
        }
    }
}
