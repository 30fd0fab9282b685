//! Runs the binary on a free port, with a data folder of its own.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    client::Browser,
    deadline::{DEADLINE, wait_for_exit},
};

pub struct Server {
    pub url: String,
    pub dir: TempDir,
    pub process: Child,
    args: Vec<String>,
    printed: Mutex<Receiver<String>>,
    /// How far its clock is ahead of the real one.
    skipped: Duration,
}

/// The build under test: Cargo's own, unless `TEST_BINARY` names another.
pub fn program() -> String {
    std::env::var("TEST_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_tictactoe").to_owned())
}

/// The binary, with none of the caller's settings.
pub fn binary(dir: &Path) -> Command {
    let mut command = Command::new(program());
    command
        .env_clear()
        .env("TICTACTOE_DATA_DIR", dir)
        .env("PORT", "0")
        .env("TICTACTOE_LOG_LEVEL", "error");
    command
}

/// The process, its URL, and the lines that it goes on to print.
fn listen(command: &mut Command, skipped: Duration) -> (Child, String, Mutex<Receiver<String>>) {
    command.args(["--test-clock", &skipped.as_millis().to_string()]);
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (lines, (sender, printed)) =
        (BufReader::new(process.stdout.take().unwrap()).lines(), mpsc::channel());
    thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let line = printed.recv_timeout(DEADLINE).expect("the server starts");
    (process, line.strip_prefix("Listening on ").unwrap().to_owned(), Mutex::new(printed))
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(args: &[&str]) -> Self {
        Self::custom(args, |_, _| {})
    }

    /// `prepare` may set variables and fill the data folder.
    pub fn custom(args: &[&str], prepare: impl FnOnce(&mut Command, &Path)) -> Self {
        let dir = tempfile::tempdir().unwrap();
        let mut command = binary(dir.path());
        prepare(command.args(args), dir.path());
        let (process, url, printed) = listen(&mut command, Duration::ZERO);
        Self {
            url,
            dir,
            process,
            args: args.iter().map(ToString::to_string).collect(),
            printed,
            skipped: Duration::ZERO,
        }
    }

    /// Keeps what it logs, for `stop_and_read_log`.
    pub fn logging(args: &[&str]) -> Self {
        Self::custom(args, |command, _| {
            command.env_remove("TICTACTOE_LOG_LEVEL").stderr(Stdio::piped());
        })
    }

    pub fn connect(&self) -> TcpStream {
        TcpStream::connect(self.url.trim_start_matches("http://")).unwrap()
    }

    pub fn port(&self) -> &str {
        self.url.rsplit(':').next().unwrap()
    }

    /// Kills the server outright, and starts another on the same port and folder.
    pub fn restart(&mut self) {
        self.kill();
        self.start_again(binary(self.dir.path()).args(&self.args));
    }

    /// Takes the place of a server that has stopped, with its port and its clock.
    pub fn start_again(&mut self, command: &mut Command) {
        (self.process, _, self.printed) = listen(command.env("PORT", self.port()), self.skipped);
    }

    /// Moves the server's clock forward, which also ends its waits that are then due.
    pub fn skip(&mut self, time: Duration) {
        self.skipped += time;
        writeln!(self.process.stdin.as_ref().unwrap(), "{}", time.as_millis()).unwrap();
        self.printed.get_mut().unwrap().recv_timeout(DEADLINE).expect("the clock moves");
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("/bin/sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Sends SIGTERM, and expects a clean exit.
    pub fn terminate(&mut self) {
        self.signal("TERM");
        wait_for_exit(&mut self.process);
        assert!(self.process.wait().unwrap().success());
    }

    pub fn stop_and_read_log(&mut self) -> String {
        self.terminate();
        std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap()
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn browser(&self) -> Browser {
        Browser::new(&self.url)
    }

    pub fn open(&self, path: &str) -> Browser {
        let mut browser = self.browser();
        browser.go(path);
        browser
    }

    pub fn two_players(&self) -> Browser {
        self.open("/new?opponent=human")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
