//! Gomoku, through the Gomocup protocol.

use std::{io, process::Command};

use tictactoe::rules::{Game, Mark, Rules, Square};

use crate::{Player, process::Process};

pub const SIZE: usize = 15;
/// A line is the stones of one opening, as x,y from the centre.
const OPENINGS: &str = include_str!("openings.txt");
const RENJU_OPENINGS: &str = include_str!("renju_openings.txt");

pub fn openings(rules: Rules) -> Vec<Game> {
    let from_centre = |text: &str| (SIZE / 2).checked_add_signed(text.trim().parse().ok()?);
    let opening = |line: &str| -> Game {
        let numbers: Vec<usize> =
            line.split(',').map(|text| from_centre(text).expect("an offset")).collect();
        let moves = numbers.chunks(2).map(|pair| Square::new(pair[0], pair[1]).expect("a square"));
        Game::replay(rules, Mark::X, moves.collect()).expect("legal moves")
    };
    if rules == Rules::RENJU { RENJU_OPENINGS } else { OPENINGS }.lines().map(opening).collect()
}

pub struct Brain {
    process: Process,
    /// How many of the game's moves it knows, once it has been given the board.
    known: Option<usize>,
}

impl Brain {
    /// `info` are the arguments of further `INFO` commands.
    pub fn start(command: &mut Command, ms: u64, info: &[String]) -> io::Result<Self> {
        let mut process = Process::start(command)?;
        process.send(&format!("START {SIZE}"))?;
        process.hear(|line| (line == "OK").then_some(()))?;
        process.send(&format!("INFO timeout_turn {ms}"))?;
        for limit in ["timeout_match", "time_left", "max_memory"] {
            process.send(&format!("INFO {limit} 100000000"))?;
        }
        info.iter().try_for_each(|setting| process.send(&format!("INFO {setting}")))?;
        // The answer shows that it has taken in the settings, which is not to count as thinking.
        process.send("ABOUT")?;
        process.hear(|line| line.contains("name=").then_some(()))?;
        Ok(Self { process, known: None })
    }
}

impl Player for Brain {
    fn answer(&mut self, game: &Game) -> io::Result<Square> {
        let (moves, place) =
            (game.moves(), |square: &Square| format!("{},{}", square.col(), square.row()));
        let request = match (self.known, moves.last()) {
            (Some(known), Some(last)) if known + 1 == moves.len() => {
                format!("TURN {}", place(last))
            }
            _ => {
                let owner = |index: usize| 1 + (moves.len() - index) % 2;
                let stones = moves
                    .iter()
                    .enumerate()
                    .map(|(index, at)| format!("{},{}\n", place(at), owner(index)));
                format!("BOARD\n{}DONE", stones.collect::<String>())
            }
        };
        self.known = Some(moves.len() + 1);
        self.process.send(&request)?;
        self.process.hear(|line| {
            let (col, row) = line.split_once(',')?;
            Square::new(col.trim().parse().ok()?, row.trim().parse().ok()?)
        })
    }
}
