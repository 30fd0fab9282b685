//! A throwaway PostgreSQL, reached only through a socket in its own temporary folder.

use std::{
    os::unix::{fs::MetadataExt, process::CommandExt},
    process::{Command, Stdio},
};

use sqlx::Connection;
use tempfile::TempDir;

const NOBODY: u32 = 65534;

pub struct Cluster {
    dir: TempDir,
}

impl Cluster {
    pub fn create() -> Self {
        let cluster = Self { dir: tempfile::tempdir().unwrap() };
        // PostgreSQL refuses to run as root.
        if cluster.owner() == 0 {
            std::os::unix::fs::chown(cluster.dir.path(), Some(NOBODY), None).unwrap();
        }
        assert!(
            cluster.run("initdb", &["--auth=trust", "--username=test", "--no-sync", "--no-locale"])
        );
        cluster.start();
        cluster
    }

    pub fn url(&self) -> String {
        format!("postgres://test@localhost:5432/postgres?host={}", self.dir.path().display())
    }

    pub fn start(&self) {
        let options = format!("-c listen_addresses='' -p 5432 -k {}", self.dir.path().display());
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

    fn owner(&self) -> u32 {
        self.dir.path().metadata().unwrap().uid()
    }

    fn run(&self, program: &str, args: &[&str]) -> bool {
        let mut command = Command::new(program);
        command.args(args).env("PGDATA", "data").current_dir(self.dir.path()).uid(self.owner());
        command
            .stdout(Stdio::null())
            .status()
            .expect("PostgreSQL is on PATH: use tests/run")
            .success()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.stop();
    }
}
