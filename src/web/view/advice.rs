//! The coach's findings, in words. An estimate is always called one, or said with "looks".

use super::variant;
use crate::{
    coach::{Fault, Flaw, Hint, Reason, Review},
    engine::Value,
    rules::{Game, Mark, Position, SmallBoard},
};

/// A distance in moves of both sides, as people count it: in turns of one.
pub fn turns(moves: u16) -> u16 {
    moves.div_ceil(2)
}

pub fn hint(hint: &Hint, position: &Position) -> String {
    let (them, board) = (position.turn().other(), SmallBoard::holding(hint.square));
    let why = match (hint.reason, hint.value) {
        (Reason::WinsNow, _) => "wins now".to_owned(),
        (Reason::Blocks, _) => format!("blocks {them}’s line"),
        (Reason::Forks, _) => "makes two threats at once".to_owned(),
        (Reason::StopsFork, _) => format!("stops {them}’s fork: two threats at once"),
        (Reason::WinsBoard, _) => format!("wins the {board}"),
        (Reason::SavesBoard, _) => format!("blocks {them} in the {board}"),
        (Reason::AvoidsLine, _) => "makes no line, and looks safest by estimate".to_owned(),
        (Reason::Value, Value::Loss(1)) => {
            "makes a line and loses, as every square left does".to_owned()
        }
        (Reason::Value, Value::Win(moves)) => {
            format!("{} in {}", variant::forced_win(position.rules()), turns(moves))
        }
        (Reason::Value, Value::Draw) => "keeps the draw".to_owned(),
        (Reason::Value, Value::Loss(_)) => format!("holds out, though {them} can force a win"),
        (Reason::Value, Value::Estimate(_)) => "looks strongest, by estimate".to_owned(),
    };
    format!("Hint: {} {why}.", hint.square)
}

/// What a move leads to, for its player.
pub fn result(value: Value) -> String {
    match value {
        Value::Win(moves) => format!("win in {}", turns(moves)),
        Value::Draw => "draw".to_owned(),
        Value::Loss(moves) => format!("loss in {}", turns(moves)),
        Value::Estimate(lead) => {
            let word = [(0.6, "very good"), (0.2, "good"), (-0.2, "even"), (-0.6, "poor")]
                .into_iter()
                .find(|&(least, _)| lead > least);
            format!("looks {}", word.map_or("very poor", |(_, word)| word))
        }
    }
}

/// Who stands better in a position worth `value` to the side to move.
pub fn standing(value: Option<Value>, to_move: Mark) -> String {
    match value {
        None => "not analysed".to_owned(),
        Some(Value::Win(0)) => format!("{to_move} has won"),
        Some(Value::Loss(0)) => format!("{} has won", to_move.other()),
        Some(Value::Win(_)) => format!("{to_move} can force a win"),
        Some(Value::Loss(_)) => format!("{} can force a win", to_move.other()),
        Some(Value::Draw) => "a draw with best play".to_owned(),
        Some(Value::Estimate(lead)) if lead.abs() <= 0.2 => "looks even".to_owned(),
        Some(Value::Estimate(lead)) => {
            format!("looks better for {}", if lead > 0.0 { to_move } else { to_move.other() })
        }
    }
}

pub fn fault(Fault { flaw, better }: Fault) -> String {
    match flaw {
        Flaw::ThrewWin => format!("threw away a win; {better} would have won"),
        Flaw::ThrewDraw => format!("threw away the draw; {better} would have held"),
        Flaw::AllowedWin => format!("allowed a forced win; {better} looks better"),
        Flaw::MissedWin => format!("passed over a forced win at {better}"),
        Flaw::Slipped => format!("looks like a slip; {better} looks better"),
    }
}

pub fn turning_point(review: &Review, game: &Game) -> String {
    let is_exact =
        review.values.iter().all(|value| !matches!(value, None | Some(Value::Estimate(_))));
    match (review.turning_point(), review.values[0]) {
        (Some((index, found)), _) => {
            let is = if matches!(found.flaw, Flaw::ThrewWin | Flaw::ThrewDraw) {
                "was"
            } else {
                "seems to be"
            };
            let (mover, square) = (game.mover(index), game.moves()[index]);
            format!(
                "The turning point {is} move {}: {mover}’s {square} {}.",
                index + 1,
                fault(found)
            )
        }
        (None, Some(Value::Draw)) if is_exact => {
            "There was no turning point: every move kept the draw.".to_owned()
        }
        (None, start) if is_exact => format!(
            "There was no turning point: from the start, {}.",
            standing(start, game.starter())
        ),
        (None, _) => "No turning point was found in the time there was.".to_owned(),
    }
}
