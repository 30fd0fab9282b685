//! A throwaway PostgreSQL, reached only through a socket in its own temporary folder.

use std::{
    ffi::OsString,
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::Path,
    process::{Command, Stdio},
};

use sqlx::Connection;
use tempfile::TempDir;

const NOBODY: u32 = 65534;

pub struct Cluster {
    dir: TempDir,
    variables: Vec<(&'static str, OsString)>,
}

impl Cluster {
    pub fn create() -> Self {
        Self::with(Vec::new())
    }

    /// `variables` are set for PostgreSQL's own processes.
    pub fn with(variables: Vec<(&'static str, OsString)>) -> Self {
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

    pub fn url(&self) -> String {
        format!("postgres://test@localhost:5432/postgres?host={}", self.dir().display())
    }

    pub fn start(&self) {
        let options = format!("-c listen_addresses='' -p 5432 -k {}", self.dir().display());
        assert!(self.run("pg_ctl", &["start", "--log=log", "-o", &options]));
    }

    pub fn stop(&self) -> bool {
        self.run("pg_ctl", &["stop", "--mode=immediate"])
    }

    pub fn execute(&self, sql: &'static str) {
        actix_web::rt::System::new().block_on(async {
            let mut connection = sqlx::PgConnection::connect(&self.url()).await.unwrap();
            sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        });
    }

    pub fn number(&self, sql: String) -> i64 {
        actix_web::rt::System::new().block_on(async {
            let mut connection = sqlx::PgConnection::connect(&self.url()).await.unwrap();
            sqlx::query_scalar(sqlx::AssertSqlSafe(sql)).fetch_one(&mut connection).await.unwrap()
        })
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
