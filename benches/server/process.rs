//! A server under test.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, ChildStderr, Command, Stdio},
    time::Duration,
};

use actix_web::{App, HttpServer, web};
use tempfile::TempDir;

use crate::{cluster::Postgres, disk::SlowDisk};

/// The argument that turns this program into the server that the site is compared with.
pub const BARE: &str = "--bare";

pub async fn serve_bare() {
    let app = || App::new().route("/", web::get().to(async || "ok"));
    let server = HttpServer::new(app).tcp_nodelay(true).bind("127.0.0.1:0").expect("a port");
    println!("Listening on http://{}", server.addrs()[0]);
    server.run().await.expect("a clean stop");
}

pub struct Server {
    pub address: String,
    command: Command,
    child: Child,
    pub dir: TempDir,
}

impl Server {
    /// The site, on SQLite.
    pub fn site() -> Self {
        Self::start(site_command("warn"))
    }

    pub fn site_on(disk: &SlowDisk) -> Self {
        let mut command = site_command("warn");
        command.envs([disk.variable()]);
        Self::start(command)
    }

    /// One of any number of servers that share a database and a key.
    pub fn site_sharing(cluster: &Postgres) -> Self {
        Self::site_at(&cluster.url())
    }

    pub fn site_at(database_url: &str) -> Self {
        let mut command = site_command("warn");
        command.env("DATABASE_URL", database_url).env("TICTACTOE_SECRET_KEY", "k".repeat(32));
        Self::start(command)
    }

    /// The site, with its debug log, which must be read.
    pub fn logging() -> (Self, ChildStderr) {
        let mut command = site_command("debug");
        command.stderr(Stdio::piped());
        let mut server = Self::start(command);
        let log = server.child.stderr.take().expect("a pipe");
        (server, log)
    }

    pub fn bare() -> Self {
        let mut command = Command::new(std::env::current_exe().expect("this program"));
        command.arg(BARE);
        Self::start(command)
    }

    fn start(mut command: Command) -> Self {
        // Beside the build, since the system's temporary folder may be in memory.
        let dir = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a data folder");
        let (child, address) = listen(command.env("TICTACTOE_DATA_DIR", dir.path()));
        Self { address, command, child, dir }
    }

    /// Kills the server, and starts another on the same folder.
    pub fn restart(&mut self) {
        self.kill();
        (self.child, self.address) = listen(&mut self.command);
    }

    fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub fn cpu_time(&self) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id())).expect("/proc");
        let ticks = stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<u64>().ok());
        Duration::from_millis(10 * ticks.sum::<u64>())
    }

    pub fn resident_mb(&self) -> f64 {
        self.megabytes("VmRSS:")
    }

    pub fn peak_mb(&self) -> f64 {
        self.megabytes("VmHWM:")
    }

    fn megabytes(&self, field: &str) -> f64 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.child.id())).expect("/proc");
        let kib = status.split_whitespace().skip_while(|&word| word != field).nth(1);
        kib.and_then(|kib| kib.parse::<f64>().ok()).expect("a size") * 1024.0 / 1e6
    }
}

fn site_command(log_level: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.env_clear().args(["--port", "0", "--trust-proxy", "--log-level", log_level]);
    command
}

fn listen(command: &mut Command) -> (Child, String) {
    let mut child = command.stdout(Stdio::piped()).spawn().expect("a server");
    let mut line = String::new();
    BufReader::new(child.stdout.take().expect("a pipe")).read_line(&mut line).expect("a line");
    let address = line.trim().strip_prefix("Listening on http://").expect("an address");
    (child, address.to_owned())
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
