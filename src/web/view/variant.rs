//! The words that differ between variants. No template or handler asks which one is being played.

use crate::rules::{Line, Outcome, Position, Rules, SmallBoard, SmallBoards, Square, Variant};

pub fn name(rules: Rules) -> String {
    match rules.variant() {
        Variant::Classic => format!("{0}×{0}", rules.size()),
        Variant::Misere => format!("Misère {0}×{0}", rules.size()),
        Variant::Ultimate => "Ultimate".to_owned(),
    }
}

/// The rules, unless they are the ones that everybody knows.
pub fn rules(rules: Rules) -> Option<String> {
    let (name, win) = (name(rules), rules.win());
    Some(match rules.variant() {
        Variant::Classic if rules.size() == 3 => return None,
        Variant::Classic => format!("{name}: {win} in a row wins."),
        Variant::Misere => {
            format!(
                "{name}: whoever makes {win} in a row loses. Avoid lines, and leave the other side no safe square."
            )
        }
        Variant::Ultimate => format!(
            "{name}: win three small boards in a line. The square you play sends the other side to the \
             matching small board, or to any open one if that is won or full."
        ),
    })
}

/// What follows the last move's square where its effect would otherwise be a surprise.
pub fn consequence(position: &Position) -> &'static str {
    let is_own_goal = position.outcome() == Some(Outcome::Won(position.turn()));
    if is_own_goal { ", making a line" } else { "" }
}

/// What winning by force takes.
pub fn forced_win(rules: Rules) -> &'static str {
    if rules.variant() == Variant::Misere {
        "forces the other side into a line, and wins"
    } else {
        "forces a win"
    }
}

pub fn fate(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(winner) => format!("won by {winner}"),
        Outcome::Draw => "drawn".to_owned(),
    }
}

/// What the picture shows and the headline does not: the deciding line, or where to play.
pub fn aside(position: &Position) -> String {
    let lines = position.deciding_lines().into_iter();
    let Some(boards) = position.small_boards() else {
        return lines.map(|line| format!("Line from {} to {}. ", line.from, line.to)).collect();
    };
    let ends = |line: Line| [line.from, line.to].map(SmallBoard::holding);
    match (position.outcome(), boards.required(position.last_move())) {
        (Some(_), _) => lines
            .map(ends)
            .map(|[from, to]| format!("Line from the {from} to the {to}. "))
            .collect(),
        (None, Some(board)) => {
            format!("Play in the {board}, {} to {}. ", board.square(0), board.square(8))
        }
        (None, None) => "Play in any open board. ".to_owned(),
    }
}

/// News of the small boards that these last moves closed.
pub fn closed_by(position: &Position, moves: &[Square]) -> String {
    let mut touched: Vec<SmallBoard> = moves.iter().copied().map(SmallBoard::holding).collect();
    touched.dedup();
    position.small_boards().map_or(String::new(), |boards| closed(boards, touched))
}

/// How each of these small boards has ended, leaving out those that have not.
pub fn closed(boards: &SmallBoards, among: impl IntoIterator<Item = SmallBoard>) -> String {
    let closed = among.into_iter().filter_map(|board| Some((board, boards.outcome(board)?)));
    closed.map(|(board, outcome)| format!("The {board} is {}. ", fate(outcome))).collect()
}
