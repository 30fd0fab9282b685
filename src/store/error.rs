use std::{error::Error, io};

/// Why the store failed, in words that are safe to show to a visitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the database cannot be reached")]
    Unreachable,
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
    /// What this failure means once a change is on its way to the disk.
    pub(super) fn after_sending(self) -> Self {
        if self == Self::Unreachable { Self::Unconfirmed } else { self }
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
                Ok(13) => Self::Full,
                Ok(3 | 8 | 10 | 14) => Self::Unwritable,
                Ok(1 | 11 | 26) => Self::Damaged,
                _ => Self::Unreachable,
            };
        }
        match &*code {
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
    #[error("cannot use the data folder {0}: {1}")]
    Folder(String, io::Error),
    #[error("another tictactoe is using {0}: stop it, or give this one a --data-dir of its own")]
    InUse(String),
    #[error("cannot open {place}: {cause} ({detail})")]
    Failed { place: String, cause: StoreError, detail: String },
    #[error("{0} is from a newer version of tictactoe, and was left as it is: {1}")]
    OtherVersion(String, sqlx::migrate::MigrateError),
}

impl OpenError {
    pub(super) fn failed(place: &str, error: &sqlx::Error) -> Self {
        Self::Failed {
            place: place.to_owned(),
            cause: StoreError::of(error),
            detail: error.to_string(),
        }
    }
}
