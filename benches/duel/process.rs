//! An engine as a child process, which is spoken to in lines.

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let output = BufReader::new(child.stdout.take().expect("a pipe"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, lines })
    }

    pub fn send(&mut self, text: &str) -> io::Result<()> {
        self.child.stdin.as_mut().expect("a pipe").write_all(format!("{text}\n").as_bytes())
    }

    /// Passes over messages until a line can be read.
    pub fn hear<T>(&self, read: impl Fn(&str) -> Option<T>) -> io::Result<T> {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(TIMEOUT).ok());
        lines.find_map(|line| read(line.trim())).ok_or(io::Error::other("no answer"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
