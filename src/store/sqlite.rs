//! Opens the database in the data folder.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    sync::Arc,
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use super::{
    OpenError, StoreError,
    connection::Options,
    database::{Database, Kind},
    pool::Pool,
    schema,
};

const READERS: usize = 2;
/// How long a query waits for a lock that another program holds.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);

pub async fn open(data_dir: &Path) -> Result<Arc<Database>, OpenError> {
    let folder_lock = lock(data_dir)?;
    let file = data_dir.join("games.sqlite");
    let place = file.display().to_string();
    let failed = |error: sqlx::Error| OpenError::failed(&place, &error);
    let options = SqliteConnectOptions::new()
        .filename(&file)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging();
    let writing = options
        .clone()
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let mut connection = writing.connect().await.map_err(failed)?;
    let check = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection);
    let check: String = check.await.map_err(failed)?;
    if check != "ok" {
        let detail = check.replace('\n', " ");
        return Err(OpenError::Failed { place, cause: StoreError::Damaged, detail });
    }
    let migrated = schema::migrator().run(&mut connection).await;
    migrated.map_err(|error| schema::not_migrated(&place, error))?;
    connection.close().await.map_err(failed)?;
    tracing::info!(file = place, "online games are in SQLite");

    let readers = Pool::new("read", READERS, Options::Sqlite(options));
    // SQLite has one writer at a time, and a queue here is fairer than its own retries.
    let writers = Pool::new("write", 1, Options::Sqlite(writing));
    Ok(Database::new(Kind::Sqlite { _folder_lock: folder_lock }, readers, writers))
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
