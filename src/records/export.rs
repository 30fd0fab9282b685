//! Writes a game as a record that [`super::read`] reads back.

use super::{Record, result::write_score, sgf::REASON};
use crate::{
    play::{EndReason, Ending, Keyword},
    rules::{Game, Mark, Rules, VariantKind},
};

/// The narrowest board on which five in a row is the usual game.
const MIN_GOMOKU_SIZE: usize = 7;

pub struct Export {
    pub file_name: String,
    pub media_type: &'static str,
    pub text: String,
}

/// All of the game's moves, wherever its cursor is: SGF for five in a row, and a tagged list for the rest.
pub fn export(record: &Record) -> Export {
    let rules = record.game.position().rules();
    match sgf_rules(rules) {
        Some(name) => Export {
            file_name: if rules == Rules::RENJU { "renju.sgf" } else { "gomoku.sgf" }.to_owned(),
            media_type: "application/x-go-sgf",
            text: sgf(record, name),
        },
        None => Export {
            file_name: format!("tictactoe-{}.txt", rules.kind().word()),
            media_type: "text/plain; charset=utf-8",
            text: tagged_list(record),
        },
    }
}

/// What SGF calls these rules, if they are those of five in a row.
fn sgf_rules(rules: Rules) -> Option<&'static str> {
    match rules.kind() {
        _ if rules.win() != 5 || rules.size() < MIN_GOMOKU_SIZE => None,
        VariantKind::Classic => Some("Freestyle"),
        VariantKind::Exact => Some("Standard"),
        VariantKind::Renju => Some("Renju"),
        VariantKind::Misere | VariantKind::Ultimate | VariantKind::Vanishing => None,
    }
}

fn sgf(record: &Record, rules: &str) -> String {
    let (game, result) = (&record.game, record.ending().map(sgf_result).unwrap_or_default());
    let node = |index: usize| format!(";{}{}", colour(game.mover(index)), point(game, index));
    let nodes: String = (record.set_up..game.moves().len()).map(node).collect();
    let (size, set_up) = (game.position().rules().size(), sgf_set_up(record));
    let players = sgf_players(record);
    format!("(;FF[4]GM[4]SZ[{size}]RU[{rules}]{players}{result}{set_up}\n{nodes})\n")
}

fn colour(side: Mark) -> char {
    if side == Mark::X { 'B' } else { 'W' }
}

fn sgf_players(Record { players: [black, white], .. }: &Record) -> String {
    let named = [("PB", black), ("PW", white)].into_iter().filter(|(_, name)| !name.is_empty());
    let escaped = |name: &str| name.replace('\\', "\\\\").replace(']', "\\]");
    let players: String =
        named.map(|(property, name)| format!("{property}[{}]", escaped(name))).collect();
    // Without this, a reader takes the text for Latin-1.
    if players.is_ascii() { players } else { format!("CA[UTF-8]{players}") }
}

fn point(game: &Game, index: usize) -> String {
    let square = game.position().rules().drawn_at(game.moves()[index]);
    let [col, row] = [square.col(), square.row()].map(|line| char::from(b'a' + line as u8));
    format!("[{col}{row}]")
}

fn sgf_result(ending: Ending) -> String {
    let letter = match ending.reason {
        EndReason::Resignation => "R",
        EndReason::Time => "T",
        EndReason::Forfeit => "F",
        _ => "",
    };
    let result =
        ending.winner().map_or("0".to_owned(), |side| format!("{}+{letter}", colour(side)));
    match written_reason(ending).filter(|_| letter.is_empty() || ending.winner().is_none()) {
        Some(reason) => format!("RE[{result}]{REASON}[{reason}]"),
        None => format!("RE[{result}]"),
    }
}

/// The stones that were placed, and who plays first.
fn sgf_set_up(Record { game, set_up, .. }: &Record) -> String {
    let mut text = String::new();
    for side in [Mark::X, Mark::O] {
        let placed = (0..*set_up).filter(|&index| game.mover(index) == side);
        let points: String = placed.map(|index| point(game, index)).collect();
        if !points.is_empty() {
            text += &format!("A{}{points}", colour(side));
        }
    }
    if *set_up > 0 || game.starter() == Mark::O {
        text += &format!("PL[{}]", colour(game.mover(*set_up)));
    }
    text
}

/// None where the board shows the reason, or nobody knows it.
fn written_reason(Ending { reason, .. }: Ending) -> Option<&'static str> {
    (!matches!(reason, EndReason::Line | EndReason::Full | EndReason::Other)).then(|| reason.word())
}

fn tagged_list(record: &Record) -> String {
    let (game, ending) = (&record.game, record.ending());
    let rules = game.position().rules();
    let result = ending.map_or("*", |ending| write_score(ending.outcome));
    let mut tags = vec![
        ("Variant", rules.kind().word().to_owned()),
        ("Size", rules.size().to_string()),
        ("WinCount", rules.win().to_string()),
        ("First", game.starter().to_string()),
        ("Result", result.to_owned()),
    ];
    tags.extend(ending.and_then(written_reason).map(|reason| ("Termination", reason.to_owned())));
    tags.extend((record.set_up > 0).then(|| ("SetUpMoves", record.set_up.to_string())));
    let mut lines: Vec<String> =
        tags.into_iter().map(|(name, value)| format!("[{name} \"{value}\"]")).collect();
    lines.push(String::new());
    for (number, turn) in (1..).zip(game.moves().chunks(2)) {
        let squares: Vec<String> = turn.iter().map(ToString::to_string).collect();
        lines.push(format!("{number}. {}", squares.join(" ")));
    }
    lines.push(format!("{result}\n"));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fastrand::Rng;

    use super::*;
    use crate::rules::Outcome;

    fn random_record(kind: VariantKind, rng: &mut Rng) -> Record {
        let size = if rng.bool() { 3 } else { rng.usize(Rules::SIZES) };
        let win = if rng.bool() { Rules::usual_win(size) } else { rng.usize(3..=size) };
        let starter = *rng.choice(Mark::ALL).unwrap();
        let mut game = Game::new(Rules::of_kind(kind, size, win).unwrap(), starter);
        for _ in 0..rng.choice([0, 1, 2, 7, 30, 120]).unwrap() {
            if let Some(square) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) {
                game.play(square).unwrap();
            }
        }
        let stated = Ending::stated(
            *rng.choice(Outcome::ALL).unwrap(),
            *rng.choice(EndReason::ALL).unwrap(),
        );
        let stated = (rng.u8(..4) > 0 || game.moves().is_empty()).then_some(stated);
        let set_up = if rng.bool() { 0 } else { rng.usize(..=game.moves().len()) };
        let names = if sgf_rules(game.position().rules()).is_some() {
            &["", "A]\\ (;B[aa])", "白"][..]
        } else {
            &[""]
        };
        let players = [(); 2].map(|()| rng.choice(names).unwrap().to_string());
        Record { game, set_up, stated, players }
    }

    #[test]
    fn every_variant_and_ending_reads_back_as_it_was_saved() {
        let (mut rng, mut seen) = (Rng::with_seed(1), HashSet::new());
        for &kind in VariantKind::ALL.iter().cycle().take(5000) {
            let saved = random_record(kind, &mut rng);
            let text = export(&saved).text;
            let read = crate::records::read(&text).unwrap_or_else(|why| panic!("{why:?}: {text}"));
            assert!(!read.reading.has_more_games && read.reading.letters.is_none(), "{text}");
            let read = read.record;
            assert_eq!((read.ending(), read.set_up), (saved.ending(), saved.set_up), "{text}");
            assert_eq!((&read.game, &read.players), (&saved.game, &saved.players), "{text}");
            seen.extend(saved.ending().map(|ending| (kind.word(), ending.reason.word())));
        }
        // Random moves never reach Vanishing's limit, or fill renju's board.
        assert_eq!(seen.len(), VariantKind::ALL.len() * EndReason::ALL.len() - 2);
    }
}
