use std::{error::Error, fmt::Display, io};

use crate::metrics::METRICS;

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

    /// Logs and counts it.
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
        tracing::error!(cause = %self, %error, "a query failed");
        self
    }

    pub(super) fn of(error: &sqlx::Error) -> Self {
        let Some(error) = error.as_database_error() else {
            return match error {
                sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => Self::Damaged,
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
    #[error("cannot use the data folder {0}: {1}")]
    Folder(String, io::Error),
    #[error("another tictactoe is using {0}: stop it, or give this one a --data-dir of its own")]
    InUse(String),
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
        match (cause, error.as_database_error()) {
            (StoreError::Unreachable, Some(answer)) => {
                Self::Refused { place, reason: answer.message().to_owned() }
            }
            _ => Self::Failed { place, cause, detail: error.to_string() },
        }
    }
}
