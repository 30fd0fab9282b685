use std::{error::Error, fmt::Display, io};

use super::postgres::CONNECTIONS;
use crate::{data_folder::FolderError, failures, metrics::METRICS};

/// What PgBouncer and Supabase's pooler say, under codes that mean nothing in particular.
const POOLER_IS_FULL: [&str; 3] = ["no more connections", "query_wait_timeout", "max clients"];

/// Why the store failed, in words that are safe to show to a visitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the database cannot be reached")]
    Unreachable,
    /// It answers, but a lock or a connection was not free in time.
    #[error("the database is busy")]
    Busy,
    /// A change was sent and no answer came, so it may be stored.
    #[error("the database did not answer in time")]
    Unconfirmed,
    #[error("the disk is full")]
    Full,
    #[error("the database cannot be written to")]
    Unwritable,
    #[error("the database is damaged")]
    Damaged,
}

impl StoreError {
    /// What this failure means for work that cannot have changed anything.
    pub(super) fn with_nothing_stored(self) -> Self {
        if self == Self::Unconfirmed { Self::Unreachable } else { self }
    }

    /// Counts it, and logs it unless one of its kind has just been.
    pub(super) fn report(self, error: &dyn Display) -> Self {
        let label = match self {
            Self::Unreachable => "unreachable",
            Self::Busy => "busy",
            Self::Unconfirmed => "unanswered",
            Self::Full => "full",
            Self::Unwritable => "unwritable",
            Self::Damaged => "damaged",
        };
        METRICS.database_errors.with_label_values(&[label]).inc();
        if let Some(times) = failures::times_to_log(label) {
            tracing::error!(cause = %self, times, %error, "a query failed");
        }
        self
    }

    pub(super) fn of(error: &sqlx::Error) -> Self {
        let Some(error) = error.as_database_error() else {
            return match error {
                sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => Self::Damaged,
                sqlx::Error::PoolTimedOut => Self::Busy,
                _ => Self::Unreachable,
            };
        };
        let code = error.code().unwrap_or_default();
        if error.try_downcast_ref::<sqlx::sqlite::SqliteError>().is_some() {
            // SQLITE_IOERR_SHMSIZE: no room for the file that is made first at each start.
            if code == "4874" {
                return Self::Full;
            }
            // The low byte is SQLite's primary result code.
            return match code.parse::<u32>().map(|code| code & 0xff) {
                Ok(5 | 6) => Self::Busy,
                Ok(13) => Self::Full,
                Ok(3 | 8 | 10 | 14) => Self::Unwritable,
                Ok(1 | 11 | 26) => Self::Damaged,
                _ => Self::Unreachable,
            };
        }
        match &*code {
            // Timeouts on a lock and on a statement, too many connections, and a deadlock.
            "55P03" | "57014" | "53300" | "40P01" => Self::Busy,
            _ if POOLER_IS_FULL.iter().any(|words| error.message().contains(words)) => Self::Busy,
            "53100" => Self::Full,
            "25006" | "42501" => Self::Unwritable,
            "XX001" | "XX002" | "42P01" => Self::Damaged,
            _ => Self::Unreachable,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0} must start with postgres://; leave it out to use SQLite")]
    NotPostgres(&'static str),
    #[error("cannot read {0}: {1}")]
    BadUrl(&'static str, Box<dyn Error + Send + Sync>),
    #[error(
        "{0} has the option `{1}`, which would be ignored: take it out (for TLS, use sslmode=verify-full)"
    )]
    UnknownOption(&'static str, String),
    #[error(
        "{place}, holds another program's table `{table}`, and was left as it is: \
         name an empty database, or none to use SQLite"
    )]
    Foreign { place: String, table: String },
    #[error(
        "{0}, does not pass notifications on, so it is probably a pooler in transaction mode: \
         use the database's direct URL, or the pooler's session mode"
    )]
    TransactionPooler(String),
    #[error("cannot use {0}: {1}")]
    TlsOption(&'static str, String),
    #[error("cannot open {place}: TLS failed: {reason} (see sslmode and sslrootcert)")]
    Tls { place: String, reason: String },
    #[error(
        "{0}, takes connections but runs no query on them, so a pooler's pool is probably full: \
         each server needs {CONNECTIONS} (PgBouncer's default_pool_size)"
    )]
    PoolFull(String),
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error("cannot copy {place}: {cause} ({detail})")]
    NotCopied { place: String, cause: StoreError, detail: String },
    #[error("cannot open {place}: {cause} ({detail})")]
    Failed { place: String, cause: StoreError, detail: String },
    #[error("cannot open {place}: it answered: {reason}")]
    Refused { place: String, reason: String },
    #[error("{0} is from a newer version of tictactoe, and was left as it is: {1}")]
    OtherVersion(String, sqlx::migrate::MigrateError),
}

impl OpenError {
    pub(super) fn failed(place: &str, error: &sqlx::Error) -> Self {
        let (place, cause) = (place.to_owned(), StoreError::of(error));
        match (cause, error) {
            (StoreError::Unreachable, sqlx::Error::Database(answer)) => {
                Self::Refused { place, reason: answer.message().to_owned() }
            }
            (_, sqlx::Error::Tls(why)) => Self::Tls { place, reason: why.to_string() },
            // This is how rustls reports a certificate that it refuses.
            (_, sqlx::Error::Io(why)) if why.kind() == io::ErrorKind::InvalidData => {
                Self::Tls { place, reason: why.to_string() }
            }
            _ => Self::Failed { place, cause, detail: error.to_string() },
        }
    }
}
