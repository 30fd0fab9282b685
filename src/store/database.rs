//! Opens either database and brings its tables up to date.

use std::{fs, path::Path, time::Duration};

use sqlx::{
    ConnectOptions, Connection, PgPool, SqlSafeStr, SqlitePool,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    pool::PoolOptions,
    postgres::PgConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use super::{OpenError, StoreError};

/// Each runs once on a database, in this order. A released one must never be edited.
const MIGRATIONS: [(&str, &str); 2] = [
    ("games", include_str!("migrations/1_games.sql")),
    ("series", include_str!("migrations/2_series.sql")),
];

/// How long a request waits for the database before it says so.
pub const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Clone)]
pub enum Database {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

impl Database {
    pub async fn sqlite(data_dir: &Path) -> Result<Self, OpenError> {
        fs::create_dir_all(data_dir)
            .map_err(|error| OpenError::Folder(data_dir.display().to_string(), error))?;
        let file = data_dir.join("games.sqlite");
        let place = file.display().to_string();
        let failed = |error: sqlx::Error| OpenError::failed(&place, &error);
        let options = SqliteConnectOptions::new()
            .filename(&file)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .disable_statement_logging();
        // SQLite has one writer at a time, and a queue here is fairer than its own retries.
        let pool = PoolOptions::new().max_connections(1).test_before_acquire(false);
        let pool = pool.connect_with(options).await.map_err(failed)?;
        let check: String =
            sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&pool).await.map_err(failed)?;
        if check != "ok" {
            return Err(OpenError::Failed {
                place,
                cause: StoreError::Damaged,
                detail: check.replace('\n', " "),
            });
        }
        migrator().run(&pool).await.map_err(|error| not_migrated(&place, error))?;
        Ok(Self::Sqlite(pool))
    }

    pub async fn postgres(url: &str) -> Result<Self, OpenError> {
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            return Err(OpenError::NotPostgres);
        }
        let options = url
            .parse::<PgConnectOptions>()
            .map_err(|error| OpenError::failed("--database-url", &error))?;
        let options = options.disable_statement_logging();
        let place = format!("PostgreSQL at {}:{}", options.get_host(), options.get_port());
        // A connection of its own reports why it failed, where a pool only times out.
        let connected = tokio::time::timeout(3 * PATIENCE, options.connect()).await;
        let connected = connected.unwrap_or_else(|timeout| Err(sqlx::Error::Io(timeout.into())));
        let mut connection = connected.map_err(|error| OpenError::failed(&place, &error))?;
        migrator().run(&mut connection).await.map_err(|error| not_migrated(&place, error))?;
        let _ = connection.close().await;
        let pool = PoolOptions::new().max_connections(10).acquire_timeout(PATIENCE / 2);
        Ok(Self::Postgres(pool.connect_lazy_with(options)))
    }
}

fn migrator() -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| -> Migration {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

fn not_migrated(place: &str, error: MigrateError) -> OpenError {
    match error {
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
            OpenError::failed(place, &error)
        }
        error => OpenError::OtherVersion(place.to_owned(), error),
    }
}
