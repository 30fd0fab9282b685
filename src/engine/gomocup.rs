//! The Gomocup protocol for free-style gomoku, exact five and renju, so that tournament managers can run the engine.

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
use crate::rules::LineRule;

const OURS: Side = 0;
const THEIRS: Side = 1;
const BLACK: Side = 0;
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
    incoming: Option<Incoming>,
    limits: Limits,
    table: Option<TranspositionTable>,
}

/// A `BOARD` or a `SWAP2BOARD` that has yet to end.
struct Incoming {
    is_swap2: bool,
    /// Its stones so far, or its first fault.
    marks: Result<Vec<(Cell, Side)>, &'static str>,
}

/// What `INFO` has said. Times are in milliseconds.
#[derive(Default)]
struct Limits {
    turn: Option<u64>,
    whole_match: Option<u64>,
    left: Option<u64>,
    memory: Option<u64>,
    rule: u64,
}

impl Limits {
    fn line_rule(&self) -> Result<LineRule, &'static str> {
        match self.rule {
            0 => Ok(LineRule::AtLeast),
            1 => Ok(LineRule::Exact),
            4 => Ok(LineRule::Renju),
            _ => Err(
                "only free-style (rule 0), exact five (rule 1) and renju (rule 4) are supported",
            ),
        }
    }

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
        if let Some(Incoming { is_swap2, marks }) = self.incoming.take() {
            if line.eq_ignore_ascii_case("DONE") {
                self.marks = marks?;
                return if is_swap2 { self.answer_swap2() } else { self.answer() };
            }
            let marks = marks.and_then(|marks| self.with_mark(marks, line, is_swap2));
            self.incoming = Some(Incoming { is_swap2, marks });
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
                let _ = self.board();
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
            name @ ("BOARD" | "SWAP2BOARD") => {
                self.incoming = Some(Incoming { is_swap2: name != "BOARD", marks: Ok(Vec::new()) });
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

    /// With us to move. We are White if we have fewer stones.
    fn board(&self) -> Result<Board, &'static str> {
        let goal = Goal { win: FIVE, rule: self.limits.line_rule()? };
        let own_stones = self.marks.iter().filter(|&&(_, owner)| owner == OURS).count();
        let own_colour = Side::from(2 * own_stones < self.marks.len());
        let stones =
            Vec::from_iter(self.marks.iter().map(|&(cell, owner)| (cell, owner ^ own_colour)));
        Ok(Board::new(Weights::fitted(goal.rule), self.size()?, goal, &stones, own_colour))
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
        is_swap2: bool,
    ) -> Result<Vec<(Cell, Side)>, &'static str> {
        let (square, side) =
            match line.rsplit_once(',').map(|(square, owner)| (square, owner.trim())) {
                // Its stones are black and white in turn, and until we choose we are White.
                _ if is_swap2 => (line, if marks.len().is_multiple_of(2) { THEIRS } else { OURS }),
                Some((square, "1")) => (square, OURS),
                Some((square, "2")) => (square, THEIRS),
                _ => return Err("give a stone as x,y,1 or x,y,2"),
            };
        marks.push((self.free_cell(&marks, square)?, side));
        Ok(marks)
    }

    fn table(&mut self) -> &mut TranspositionTable {
        self.table.get_or_insert_with(|| TranspositionTable::new(self.limits.table_bytes()))
    }

    fn answer(&mut self) -> Answer {
        self.play(Budget::time(self.limits.thinking_time()))
    }

    fn play(&mut self, budget: Budget) -> Answer {
        let choice = lines::best_move(&mut self.board()?, self.table(), budget, &mut Rng::new())
            .ok_or("the board is full")?;
        self.marks.push((choice.cell, OURS));
        let proof = match choice.score > PROVEN {
            true => format!("MESSAGE proven win in {} plies\n", WIN - choice.score),
            false => String::new(),
        };
        Ok(Some(proof + &written(choice.cell)))
    }

    /// Three stones for an empty board. Otherwise `SWAP` takes Black, and a move takes White.
    fn answer_swap2(&mut self) -> Answer {
        let (budget, mut board) = (Budget::time(self.limits.thinking_time()), self.board()?);
        match self.marks.len() {
            0 => {
                let stones =
                    lines::level_opening(&mut board, self.table(), budget, &mut Rng::new());
                self.marks = stones.into_iter().zip([OURS, THEIRS, OURS]).collect();
                Ok(Some(stones.map(written).join(" ")))
            }
            3 | 5 if lines::better_side(&mut board, self.table(), budget.share(2, 3)) == BLACK => {
                self.marks.iter_mut().for_each(|(_, owner)| *owner ^= 1);
                Ok(Some("SWAP".to_owned()))
            }
            3 | 5 => self.play(budget),
            _ => Err("SWAP2BOARD takes 0, 3 or 5 stones"),
        }
    }
}

fn written(cell: Cell) -> String {
    let square = lines::square(cell);
    format!("{},{}", square.col(), square.row())
}
