//! An engine that speaks the Gomocup protocol, as a child process.

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use tictactoe::rules::Square;

const PATIENCE: Duration = Duration::from_secs(10);

pub struct Brain {
    process: Child,
    lines: Receiver<String>,
    /// How many of the game's moves it knows, once it has been given the board.
    known: Option<usize>,
}

impl Brain {
    /// `settings` are the arguments of `INFO` commands.
    pub fn start(command: &mut Command, size: usize, settings: &[String]) -> io::Result<Self> {
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let output = BufReader::new(process.stdout.take().expect("a pipe"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut brain = Self { process, lines, known: None };
        brain.send(&format!("START {size}"))?;
        brain.hear(|line| (line == "OK").then_some(()))?;
        settings.iter().try_for_each(|setting| brain.send(&format!("INFO {setting}")))?;
        Ok(brain)
    }

    pub fn answer(&mut self, moves: &[Square]) -> io::Result<Square> {
        let place = |square: &Square| format!("{},{}", square.col(), square.row());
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
        self.send(&request)?;
        self.hear(|line| {
            let (col, row) = line.split_once(',')?;
            Square::new(col.trim().parse().ok()?, row.trim().parse().ok()?)
        })
    }

    fn send(&mut self, text: &str) -> io::Result<()> {
        self.process.stdin.as_mut().expect("a pipe").write_all(format!("{text}\n").as_bytes())
    }

    /// Passes over messages until a line can be read.
    fn hear<T>(&self, read: impl Fn(&str) -> Option<T>) -> io::Result<T> {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok());
        lines.find_map(|line| read(line.trim())).ok_or(io::Error::other("no answer"))
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
