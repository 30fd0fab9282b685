//! The Gomocup protocol for free-style gomoku and exact five, so that tournament managers can run the engine.

use std::{
    io::{self, BufRead, Read, Write},
    time::Duration,
};

use fastrand::Rng;

use super::{
    budget::Budget,
    lines::{self, Board, Cell, Goal, Side, WIDTH, Weights},
    score::{PROVEN, WIN},
    transposition::TranspositionTable,
};

const OURS: Side = 0;
const THEIRS: Side = 1;
const FIVE: usize = 5;
const LONGEST_LINE: u64 = 4096;
const LARGEST_TABLE: u64 = 24 << 20;

/// Answers commands until `END` or the end of the input.
pub fn run(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}').trim();
        let answer = if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err("the line is too long")
        } else if text.eq_ignore_ascii_case("END") {
            break;
        } else {
            brain.hear(text)
        };
        match answer {
            Ok(None) => {}
            Ok(Some(answer)) => writeln!(output, "{answer}")?,
            Err(reason) => writeln!(output, "ERROR {reason}")?,
        }
        output.flush()?;
        line.clear();
    }
    Ok(())
}

type Answer = Result<Option<String>, &'static str>;

#[derive(Default)]
struct Brain {
    size: Option<usize>,
    marks: Vec<(Cell, Side)>,
    /// The marks of a `BOARD` command so far, or its first fault.
    incoming: Option<Result<Vec<(Cell, Side)>, &'static str>>,
    limits: Limits,
    table: Option<TranspositionTable>,
}

/// What `INFO` has said. Times are in milliseconds.
#[derive(Default)]
struct Limits {
    turn: Option<u64>,
    whole_match: Option<u64>,
    left: Option<u64>,
    memory: Option<u64>,
    /// 0 for free-style, and 1 for exact five.
    rule: u64,
}

impl Limits {
    fn thinking_time(&self) -> Duration {
        let left = if self.whole_match == Some(0) { None } else { self.left.or(self.whole_match) };
        let allowed = self.turn.unwrap_or(5_000).min(left.map_or(u64::MAX, |left| left / 12));
        let allowed = Duration::from_millis(allowed.min(24 * 60 * 60 * 1000));
        // The manager's clock also runs while the answer is on its way.
        allowed.saturating_sub(allowed / 32 + Duration::from_millis(4))
    }

    fn table_bytes(&self) -> usize {
        let spare = self.memory.filter(|&bytes| bytes > 0).map_or(u64::MAX, |bytes| bytes / 2);
        // A short search cannot fill a large table, and runs faster in a small one.
        let useful = self.turn.map_or(u64::MAX, |ms| ms.max(100).saturating_mul(1 << 15));
        spare.min(useful).min(LARGEST_TABLE) as usize
    }
}

impl Brain {
    fn hear(&mut self, line: &str) -> Answer {
        if line.is_empty() {
            return Ok(None);
        }
        if let Some(incoming) = self.incoming.take() {
            if line.eq_ignore_ascii_case("DONE") {
                self.marks = incoming?;
                return self.answer();
            }
            self.incoming = Some(incoming.and_then(|marks| self.with_mark(marks, line)));
            return Ok(None);
        }
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let ok = || Ok(Some("OK".to_owned()));
        match command.to_ascii_uppercase().as_str() {
            "START" => {
                let size = rest.trim().parse().ok().filter(|size| (FIVE..=WIDTH).contains(size));
                self.size = Some(size.ok_or("the size must be from 5 to 20")?);
                self.marks.clear();
                // Builds the tables of shapes now, off the clock.
                self.board()?;
                ok()
            }
            "RESTART" => {
                self.size()?;
                self.marks.clear();
                ok()
            }
            "BEGIN" => self.answer(),
            "TURN" => {
                self.marks.push((self.free_cell(&self.marks, rest)?, THEIRS));
                self.answer()
            }
            "BOARD" => {
                self.incoming = Some(Ok(Vec::new()));
                Ok(None)
            }
            "TAKEBACK" => {
                let cell = self.free_cell(&[], rest)?;
                let index = self.marks.iter().position(|&(taken, _)| taken == cell);
                self.marks.remove(index.ok_or("that square is empty")?);
                ok()
            }
            "INFO" => {
                self.note(rest);
                Ok(None)
            }
            "ABOUT" => {
                Ok(Some(format!("name=\"tictactoe\", version=\"{}\"", env!("CARGO_PKG_VERSION"))))
            }
            "RECTSTART" => Err("only square boards are supported"),
            _ => Ok(Some("UNKNOWN command".to_owned())),
        }
    }

    /// `INFO` is never answered, so what it cannot use is passed over.
    fn note(&mut self, info: &str) {
        let mut words = info.split_whitespace();
        let (Some(key), Some(Ok(value))) = (words.next(), words.next().map(str::parse::<i64>))
        else {
            return;
        };
        let value = u64::try_from(value).unwrap_or(0);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.limits.turn = Some(value),
            "timeout_match" => self.limits.whole_match = Some(value),
            "time_left" => self.limits.left = Some(value),
            "max_memory" => (self.limits.memory, self.table) = (Some(value), None),
            "rule" => {
                self.limits.rule = value;
                // Builds this rule's tables of shapes now, off the clock.
                let _ = self.board();
            }
            _ => {}
        }
    }

    fn size(&self) -> Result<usize, &'static str> {
        self.size.ok_or("send START first")
    }

    fn board(&self) -> Result<Board, &'static str> {
        let goal = Goal { win: FIVE, is_exact: self.limits.rule == 1 };
        Ok(Board::new(Weights::fitted(), self.size()?, goal, &self.marks, OURS))
    }

    fn free_cell(&self, marks: &[(Cell, Side)], text: &str) -> Result<Cell, &'static str> {
        let number = |text: &str| -> Option<usize> { text.trim().parse().ok() };
        let (x, y) = text
            .split_once(',')
            .and_then(|(x, y)| number(x).zip(number(y)))
            .ok_or("give a square as x,y")?;
        if x.max(y) >= self.size()? {
            return Err("that square is off the board");
        }
        let cell = y * WIDTH + x;
        if marks.iter().any(|&(taken, _)| taken == cell) {
            Err("that square is taken")
        } else {
            Ok(cell)
        }
    }

    fn with_mark(
        &self,
        mut marks: Vec<(Cell, Side)>,
        line: &str,
    ) -> Result<Vec<(Cell, Side)>, &'static str> {
        let (square, side) =
            match line.rsplit_once(',').map(|(square, owner)| (square, owner.trim())) {
                Some((square, "1")) => (square, OURS),
                Some((square, "2")) => (square, THEIRS),
                _ => return Err("give a stone as x,y,1 or x,y,2"),
            };
        marks.push((self.free_cell(&marks, square)?, side));
        Ok(marks)
    }

    fn answer(&mut self) -> Answer {
        if self.limits.rule > 1 {
            return Err("only free-style (rule 0) and exact five (rule 1) are supported");
        }
        let budget = Budget::time(self.limits.thinking_time());
        let mut board = self.board()?;
        let table =
            self.table.get_or_insert_with(|| TranspositionTable::new(self.limits.table_bytes()));
        let choice = lines::best_move(&mut board, table, budget, &mut Rng::new())
            .ok_or("the board is full")?;
        self.marks.push((choice.cell, OURS));
        let square = lines::square(choice.cell);
        let proof = match choice.score > PROVEN {
            true => format!("MESSAGE proven win in {} plies\n", WIN - choice.score),
            false => String::new(),
        };
        Ok(Some(format!("{proof}{},{}", square.col(), square.row())))
    }
}
