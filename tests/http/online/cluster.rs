//! A database in a throwaway PostgreSQL, which is reached through a socket in its own temporary folder.

use std::{
    ffi::OsString,
    net::TcpListener,
    ops::Deref,
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::Path,
    process::{Command, Stdio},
    sync::{Arc, Mutex, Weak},
};

use sqlx::{AssertSqlSafe, Connection};
use tempfile::TempDir;

const NOBODY: u32 = 65534;

pub struct Postgres {
    cluster: Arc<Cluster>,
    pub name: String,
}

pub struct Cluster {
    dir: TempDir,
    variables: Vec<(&'static str, OsString)>,
}

impl Postgres {
    /// An empty database, in the cluster that all running tests share.
    pub fn create() -> Self {
        static SHARED: Mutex<Weak<Cluster>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap();
        let cluster = shared.upgrade().unwrap_or_else(|| Arc::new(Cluster::with(Vec::new())));
        *shared = Arc::downgrade(&cluster);
        let (first, name) =
            (Self { cluster, name: "postgres".into() }, format!("test{}", fastrand::u64(..)));
        first.execute(&format!("CREATE DATABASE {name}"));
        Self { name, ..first }
    }

    /// In a cluster of its own, which can be stopped. `variables` are set for PostgreSQL's own processes.
    pub fn alone(variables: Vec<(&'static str, OsString)>) -> Self {
        Self { cluster: Arc::new(Cluster::with(variables)), name: "postgres".into() }
    }

    pub fn url(&self) -> String {
        format!("postgres://test@localhost:5432/{}?host={}", self.name, self.dir().display())
    }

    pub fn execute(&self, sql: &str) {
        self.with_connection(async |connection| {
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await.unwrap();
        });
    }

    pub fn number(&self, sql: &str) -> i64 {
        self.with_connection(async |connection| {
            sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(connection).await.unwrap()
        })
    }

    /// On a thread of its own, since a benchmark's is already running a runtime.
    fn with_connection<T: Send>(
        &self,
        work: impl AsyncFnOnce(&mut sqlx::PgConnection) -> T + Send,
    ) -> T {
        let url = self.url();
        let run = || {
            actix_web::rt::System::new().block_on(async {
                work(&mut sqlx::PgConnection::connect(&url).await.unwrap()).await
            })
        };
        std::thread::scope(|scope| scope.spawn(run).join().unwrap())
    }
}

impl Deref for Postgres {
    type Target = Cluster;

    fn deref(&self) -> &Cluster {
        &self.cluster
    }
}

impl Cluster {
    fn with(variables: Vec<(&'static str, OsString)>) -> Self {
        let mut cluster = Self { dir: tempfile::tempdir().unwrap(), variables: Vec::new() };
        // PostgreSQL refuses to run as root.
        if cluster.owner() == 0 {
            std::os::unix::fs::chown(cluster.dir(), Some(NOBODY), None).unwrap();
        }
        assert!(
            cluster.run("initdb", &["--auth=trust", "--username=test", "--no-sync", "--no-locale"])
        );
        cluster.variables = variables;
        cluster.start();
        cluster
    }

    pub fn dir(&self) -> &Path {
        self.dir.path()
    }

    pub fn start(&self) {
        let options = format!(
            "-c listen_addresses='' -c max_connections=300 -p 5432 -k {}",
            self.dir().display()
        );
        assert!(self.run("pg_ctl", &["start", "--log=log", "-o", &options]));
    }

    /// Has it listen on a free port of this machine too, with the certificate in its data folder.
    pub fn restart_with_tls(&self) -> u16 {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let options = format!(
            "-c listen_addresses=127.0.0.1 -c ssl=on -p {port} -k {}",
            self.dir().display()
        );
        assert!(self.run("pg_ctl", &["restart", "--log=log", "-o", &options]));
        port
    }

    pub fn stop(&self) -> bool {
        self.run("pg_ctl", &["stop", "--mode=immediate"])
    }

    fn owner(&self) -> u32 {
        self.dir().metadata().unwrap().uid()
    }

    /// A program that runs in the cluster's folder, as its owner.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("PGDATA", "data").envs(self.variables.clone());
        command.current_dir(self.dir()).uid(self.owner()).stdout(Stdio::null());
        command
    }

    fn run(&self, program: &str, args: &[&str]) -> bool {
        let status = self.command(program).args(args).status();
        status.expect("PostgreSQL is on PATH: use tests/run").success()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.stop();
    }
}
