//! Runs the binary on a free port, with a data folder of its own.

use std::{
    io::{BufRead, BufReader},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use crate::client::Browser;

pub struct Server {
    pub url: String,
    pub dir: TempDir,
    pub process: Child,
    args: Vec<String>,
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

pub fn listen(command: &mut Command) -> (Child, String) {
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let url = line.strip_prefix("Listening on ").expect("the server starts").trim().to_owned();
    (process, url)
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
        let (process, url) = listen(&mut command);
        Self { url, dir, process, args: args.iter().map(ToString::to_string).collect() }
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
        self.process = listen(binary(self.dir.path()).args(&self.args).env("PORT", self.port())).0;
    }

    /// Sends SIGTERM, and expects a clean exit.
    pub fn terminate(&mut self) {
        let kill = format!("kill {}", self.process.id());
        assert!(Command::new("/bin/sh").args(["-c", &kill]).status().unwrap().success());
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
