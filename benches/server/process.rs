//! A server under test.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

pub struct Server {
    pub address: String,
    child: Child,
    _dir: TempDir,
}

impl Server {
    /// The site, on SQLite unless `BENCH_DATABASE_URL` names a throwaway PostgreSQL.
    pub fn site() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        command.env_clear().args(["--port", "0", "--trust-proxy"]);
        command.envs(std::env::var("BENCH_DATABASE_URL").map(|url| ("DATABASE_URL", url)));
        Self::start(command)
    }

    fn start(mut command: Command) -> Self {
        // Beside the build, since the system's temporary folder may be in memory.
        let dir = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a data folder");
        let mut child = command
            .env("TICTACTOE_DATA_DIR", dir.path())
            .stdout(Stdio::piped())
            .spawn()
            .expect("a server");
        let mut line = String::new();
        BufReader::new(child.stdout.take().expect("a pipe")).read_line(&mut line).expect("a line");
        let address =
            line.trim().strip_prefix("Listening on http://").expect("an address").to_owned();
        Self { address, child, _dir: dir }
    }

    pub fn resident_mb(&self) -> f64 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.child.id())).expect("/proc");
        let kib = status.split_whitespace().skip_while(|&word| word != "VmRSS:").nth(1);
        kib.and_then(|kib| kib.parse::<f64>().ok()).expect("a resident size") * 1024.0 / 1e6
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
