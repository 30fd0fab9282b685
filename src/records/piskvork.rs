//! Piskvork's .psq: a header, then `x,y,ms` from 1 at the top left, until the first other line, then the players' names.

use super::parsed::{ImportError, ParsedRecord};
use crate::rules::{Mark, Square};

const HEADER: &str = "piskvorky";
/// The rules by which Gomocup names its leagues.
const LEAGUES: [&str; 4] = ["freestyle", "standard", "renju", "caro"];

/// What follows the header's first word. A program's name may hold that word, but no size after it.
pub fn record_in(text: &str) -> Option<&str> {
    let lower_case = text.to_ascii_lowercase();
    let mut rests = lower_case.match_indices(HEADER).map(|(at, _)| &text[at + HEADER.len()..]);
    rests.find(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit()))
}

pub fn read(record: &str) -> Result<ParsedRecord, ImportError> {
    let next_game = record_in(record);
    let end = record.len() - next_game.map_or(0, |next| HEADER.len() + next.len());
    let lines = record[..end].split(['\n', '\r']).map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty()).peekable();
    let mut parsed = ParsedRecord {
        has_more_games: next_game.is_some(),
        counts_from_top: true,
        ..Default::default()
    };
    parsed.set_size(lines.next().unwrap_or_default().split(',').next().unwrap_or_default())?;
    while let Some((x, y)) = lines.peek().and_then(|line| point(line)) {
        let square = Square::new(x.wrapping_sub(1), y.wrapping_sub(1));
        parsed.push(square, lines.next().unwrap_or_default())?;
    }
    for side in [Mark::X, Mark::O] {
        // The lines after the names begin with a number that stands alone.
        let is_name =
            |line: &&str| line.split(',').next().is_some_and(|start| start.parse::<i64>().is_err());
        lines.next_if(is_name).into_iter().for_each(|name| parsed.set_player(side, name));
    }
    if let Some(rules) = lines.find_map(league) {
        parsed.set_rules(rules);
    }
    Ok(parsed)
}

fn point(line: &str) -> Option<(usize, usize)> {
    let numbers = line.split(',').map(|number| number.trim().parse().ok());
    let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
    Some((*numbers.first()?, *numbers.get(1)?))
}

/// The rules in a last line such as `1,Standard15_2`.
fn league(line: &str) -> Option<&'static str> {
    let name = line.split_once(',')?.1.to_ascii_lowercase();
    LEAGUES.into_iter().find(|rules| name.contains(rules))
}
