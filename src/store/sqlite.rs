//! Opens the database in the data folder.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    sync::Arc,
};

use sqlx::{
    ConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{OpenError, StoreError, database::Database, schema};

const READERS: u32 = 2;

pub async fn open(data_dir: &Path) -> Result<Database, OpenError> {
    let folder_lock = lock(data_dir)?;
    let file = data_dir.join("games.sqlite");
    let place = file.display().to_string();
    let failed = |error: sqlx::Error| OpenError::failed(&place, &error);
    let options = SqliteConnectOptions::new().filename(&file).disable_statement_logging();
    let pool = |connections: u32| -> SqlitePoolOptions {
        SqlitePoolOptions::new().max_connections(connections).test_before_acquire(false)
    };
    let writing = options
        .clone()
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    // SQLite has one writer at a time, and a queue here is fairer than its own retries.
    let writer = pool(1).connect_with(writing).await.map_err(failed)?;
    let check: String =
        sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&writer).await.map_err(failed)?;
    if check != "ok" {
        let detail = check.replace('\n', " ");
        return Err(OpenError::Failed { place, cause: StoreError::Damaged, detail });
    }
    schema::migrator().run(&writer).await.map_err(|error| schema::not_migrated(&place, error))?;
    let readers = pool(READERS).connect_lazy_with(options);
    tracing::info!(file = place, "online games are in SQLite");
    Ok(Database::Sqlite { readers, writer, _folder_lock: Arc::new(folder_lock) })
}

/// Keeps a second server out, since it would not hear of this one's moves.
fn lock(data_dir: &Path) -> Result<File, OpenError> {
    let folder = data_dir.display().to_string();
    let unusable = |error: io::Error| OpenError::Folder(folder.clone(), error);
    fs::create_dir_all(data_dir).map_err(unusable)?;
    let file = File::create(data_dir.join("games.lock")).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(folder)),
        Err(TryLockError::Error(error)) => Err(unusable(error)),
    }
}
