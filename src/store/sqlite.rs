//! Opens the database in the data folder, and copies it.

use std::{path::Path, sync::Arc, time::Duration};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use super::{
    OpenError, StoreError,
    connection::Options,
    database::{Database, Kind},
    pool::Pool,
    schema,
};
use crate::data_folder::{self, FolderError};

const READERS: usize = 2;
/// How long a query waits for a lock that another program holds.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);
const RETRY_ON_FULL_DISK: Duration = Duration::from_secs(2);

/// On a full disk it succeeds all the same, since local games need no database. Every query fails until there is room.
pub async fn open(data_dir: &Path) -> Result<Arc<Database>, OpenError> {
    // A second server would not hear of this one's moves.
    let folder_lock = data_folder::lock(data_dir)?;
    let file = data_dir.join(data_folder::DATABASE);
    // SQLite gives its other files the mode of this one.
    data_folder::private_file(&file)
        .map_err(|error| FolderError::Unusable(data_dir.into(), error))?;
    let writing =
        options(&file).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    let readers = Pool::new("read", READERS, Options::Sqlite(options(&file)));
    // SQLite has one writer at a time, and a queue here is fairer than its own retries.
    let writers = Pool::new("write", 1, Options::Sqlite(writing.clone()));
    let database = Database::new(Kind::Sqlite { _folder_lock: folder_lock }, readers, writers);
    match check_and_migrate(&writing).await {
        Err(
            error @ OpenError::Failed {
                cause: cause @ (StoreError::Full | StoreError::Unwritable),
                ..
            },
        ) => {
            tracing::error!(
                "{error}: only local games can be played until the disk and any limit on file size leave room"
            );
            refuse(&database, Some(cause));
            tokio::task::spawn_local(keep_trying(writing, Arc::clone(&database)));
        }
        opened => opened?,
    }
    Ok(database)
}

/// Writes the database as it is at one moment into an empty file. Moves carry on meanwhile.
pub async fn copy(from: &Path, to: &Path) -> Result<(), OpenError> {
    let copying = async {
        let mut source = options(from).read_only(true).connect().await?;
        // An emptied file is a valid database, whose copy must not replace a good one.
        sqlx::raw_sql("SELECT id FROM games LIMIT 0").execute(&mut source).await?;
        // A relative path that begins with `file:` would be read as a URI.
        let target = std::path::absolute(to)?;
        // Unlike SQLite's own backup, this does not start again whenever another connection writes.
        let vacuum = sqlx::query("VACUUM INTO CAST($1 AS TEXT)");
        vacuum.bind(target.as_os_str().as_encoded_bytes()).execute(&mut source).await?;
        source.close().await
    };
    let place = format!("{} to {}", from.display(), to.display());
    copying.await.map_err(|error: sqlx::Error| OpenError::NotCopied {
        place: place.clone(),
        cause: StoreError::of(&error),
        detail: error.to_string(),
    })?;
    let place = format!("the copy of {}", from.display());
    let copied = open_checked(&options(to), &place).await?;
    copied.close().await.map_err(|error| OpenError::failed(&place, &error))
}

/// Tells one database from another, and is the same in every copy: when it was made, and how long that took.
/// None if the file is missing or cannot be read.
pub async fn origin(file: &Path) -> Option<String> {
    let mut connection = options(file).read_only(true).connect().await.ok()?;
    let sql = "SELECT installed_on || execution_time FROM _sqlx_migrations WHERE version = 1";
    let origin = sqlx::query_scalar(sql).fetch_one(&mut connection).await;
    connection.close().await.ok()?;
    origin.ok()
}

fn options(file: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(file)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}

async fn open_checked(
    options: &SqliteConnectOptions,
    place: &str,
) -> Result<SqliteConnection, OpenError> {
    let failed = |error: sqlx::Error| OpenError::failed(place, &error);
    let mut connection = options.connect().await.map_err(failed)?;
    let check = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection);
    let check: String = check.await.map_err(failed)?;
    if check != "ok" {
        let (place, detail) = (place.to_owned(), check.replace('\n', " "));
        return Err(OpenError::Failed { place, cause: StoreError::Damaged, detail });
    }
    Ok(connection)
}

async fn check_and_migrate(writing: &SqliteConnectOptions) -> Result<(), OpenError> {
    let place = writing.get_filename().display().to_string();
    let mut connection = open_checked(writing, &place).await?;
    let migrated = schema::migrator().run(&mut connection).await;
    migrated.map_err(|error| schema::not_migrated(&place, error))?;
    connection.close().await.map_err(|error| OpenError::failed(&place, &error))?;
    tracing::info!(file = place, "online games are in SQLite");
    Ok(())
}

async fn keep_trying(writing: SqliteConnectOptions, database: Arc<Database>) {
    loop {
        tokio::time::sleep(RETRY_ON_FULL_DISK).await;
        let Err(error) = check_and_migrate(&writing).await else {
            return refuse(&database, None);
        };
        let cause = match error {
            OpenError::Failed { cause, .. } => cause,
            _ => StoreError::Unwritable,
        };
        refuse(&database, Some(cause.report(&error)));
    }
}

fn refuse(database: &Database, cause: Option<StoreError>) {
    database.readers.refuse(cause);
    database.writers.refuse(cause);
}
