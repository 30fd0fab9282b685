//! Writes a game as a record that [`super::read`] reads back.

use crate::{
    play::Keyword,
    rules::{Game, Mark, Outcome, Rules, Square, VariantKind},
};

/// The narrowest board on which five in a row is the usual game.
const MIN_GOMOKU_SIZE: usize = 7;

pub struct Export {
    pub file_name: String,
    pub media_type: &'static str,
    pub text: String,
}

/// All of the game's moves, wherever its cursor is: SGF for gomoku, and a tagged list for the rest.
pub fn export(game: &Game, resigned: Option<Mark>) -> Export {
    let (rules, outcome) =
        (game.position().rules(), game.positions().last().and_then(|end| end.outcome()));
    let resigned = resigned.filter(|_| outcome.is_none());
    let outcome = outcome.or(resigned.map(|loser| Outcome::Won(loser.other())));
    match sgf_rules(rules) {
        Some(name) => Export {
            file_name: "gomoku.sgf".to_owned(),
            media_type: "application/x-go-sgf",
            text: sgf(game, name, outcome, resigned.is_some()),
        },
        None => Export {
            file_name: format!("tictactoe-{}.txt", rules.kind().word()),
            media_type: "text/plain; charset=utf-8",
            text: tagged_list(game, outcome, resigned),
        },
    }
}

/// What SGF calls these rules, if they are gomoku's.
fn sgf_rules(rules: Rules) -> Option<&'static str> {
    match rules.kind() {
        _ if rules.win() != 5 || rules.size() < MIN_GOMOKU_SIZE => None,
        VariantKind::Classic => Some("Freestyle"),
        VariantKind::Exact => Some("Standard"),
        VariantKind::Misere | VariantKind::Ultimate | VariantKind::Vanishing => None,
    }
}

fn sgf(game: &Game, rules: &str, outcome: Option<Outcome>, is_resigned: bool) -> String {
    let colour = |side: Mark| if side == Mark::X { 'B' } else { 'W' };
    let result = match outcome {
        Some(Outcome::Won(winner)) => {
            format!("RE[{}+{}]", colour(winner), if is_resigned { "R" } else { "" })
        }
        Some(Outcome::Draw) => "RE[0]".to_owned(),
        None => String::new(),
    };
    let node = |(index, square): (usize, &Square)| -> String {
        let [col, row] = [square.col(), square.row()].map(|line| char::from(b'a' + line as u8));
        format!(";{}[{col}{row}]", colour(game.mover(index)))
    };
    let nodes: String = game.moves().iter().enumerate().map(node).collect();
    format!("(;FF[4]GM[4]SZ[{}]RU[{rules}]{result}\n{nodes})\n", game.position().rules().size())
}

fn tagged_list(game: &Game, outcome: Option<Outcome>, resigned: Option<Mark>) -> String {
    let rules = game.position().rules();
    let result = match outcome {
        Some(Outcome::Won(Mark::X)) => "1-0",
        Some(Outcome::Won(Mark::O)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    };
    let tags = [
        ("Variant", rules.kind().word().to_owned()),
        ("Size", rules.size().to_string()),
        ("WinCount", rules.win().to_string()),
        ("First", game.starter().to_string()),
        ("Result", result.to_owned()),
    ];
    let mut lines: Vec<String> = tags.map(|(name, value)| format!("[{name} \"{value}\"]")).into();
    lines.push(String::new());
    for (number, turn) in (1..).zip(game.moves().chunks(2)) {
        let squares: Vec<String> = turn.iter().map(ToString::to_string).collect();
        lines.push(format!("{number}. {}", squares.join(" ")));
    }
    lines.extend(resigned.map(|loser| format!("{loser} resigns")));
    lines.push(format!("{result}\n"));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variant_reads_back_as_it_was_saved() {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..600 {
            let (kind, size) =
                (VariantKind::ALL[round % VariantKind::ALL.len()], rng.usize(Rules::SIZES));
            let win = if rng.bool() { Rules::usual_win(size) } else { rng.usize(3..=size) };
            let mut game = Game::new(
                Rules::of_kind(kind, size, win).unwrap(),
                [Mark::X, Mark::O][rng.usize(..2)],
            );
            for _ in 0..rng.usize(1..120) {
                if let Some(square) = rng.choice(game.position().legal_moves().collect::<Vec<_>>())
                {
                    game.play(square).unwrap();
                }
            }
            let resigned = [None, Some(Mark::X), Some(Mark::O)][rng.usize(..3)]
                .filter(|_| game.position().outcome().is_none());
            let text = export(&game, resigned).text;
            let read = crate::records::read(&text).unwrap_or_else(|why| panic!("{why:?}: {text}"));
            assert_eq!((read.game, read.resigned), (game, resigned), "{text}");
        }
    }
}
