//! A connection to either database. Both take the same SQL, with the same few kinds of value.

use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection as _, PgConnection, Row as _, SqliteConnection,
    postgres::{PgConnectOptions, PgRow},
    sqlite::{SqliteConnectOptions, SqliteRow},
};

use crate::play::Id;

/// A server that freezes inside a transaction loses its locks before those who wait for them give up.
/// They are set by a query, since PgBouncer refuses them as options of the connection.
const POSTGRES_TIMEOUTS: &str = "SET idle_in_transaction_session_timeout = '2s'; \
                                 SET lock_timeout = '3s'; SET statement_timeout = '3500ms'";

#[derive(Clone)]
pub enum Options {
    Sqlite(SqliteConnectOptions),
    Postgres(PgConnectOptions),
}

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// What fills a placeholder.
pub enum Value {
    Text(Option<String>),
    Number(i64),
    Flag(bool),
}

pub enum ResultRow {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// Each database's query has a type of its own.
macro_rules! bound {
    ($sql:expr, $values:expr) => {
        $values.into_iter().fold(sqlx::query(AssertSqlSafe($sql)), |query, value| match value {
            Value::Text(text) => query.bind(text),
            Value::Number(number) => query.bind(number),
            Value::Flag(flag) => query.bind(flag),
        })
    };
}

impl Connection {
    pub async fn open(options: &Options) -> sqlx::Result<Self> {
        match options {
            Options::Sqlite(options) => options.connect().await.map(Self::Sqlite),
            Options::Postgres(options) => options.connect().await.map(Self::Postgres),
        }
    }

    pub async fn set_timeouts(&mut self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(_) => Ok(()),
            Self::Postgres(_) => self.script(POSTGRES_TIMEOUTS).await.map(drop),
        }
    }

    /// Runs one statement. A visitor's text goes into `values`, and never into `sql`.
    pub async fn query(&mut self, sql: &str, values: Vec<Value>) -> sqlx::Result<Vec<ResultRow>> {
        Ok(match self {
            Self::Sqlite(connection) => {
                let rows = bound!(sql, values).fetch_all(connection).await?;
                rows.into_iter().map(ResultRow::Sqlite).collect()
            }
            Self::Postgres(connection) => {
                let rows = bound!(sql, values).fetch_all(connection).await?;
                rows.into_iter().map(ResultRow::Postgres).collect()
            }
        })
    }

    /// Runs statements that have no placeholders, in one round trip.
    pub async fn script(&mut self, sql: &str) -> sqlx::Result<Vec<ResultRow>> {
        let script = sqlx::raw_sql(AssertSqlSafe(sql));
        Ok(match self {
            Self::Sqlite(connection) => {
                script.fetch_all(connection).await?.into_iter().map(ResultRow::Sqlite).collect()
            }
            Self::Postgres(connection) => {
                script.fetch_all(connection).await?.into_iter().map(ResultRow::Postgres).collect()
            }
        })
    }

    pub async fn ping(&mut self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(connection) => connection.ping().await,
            Self::Postgres(connection) => connection.ping().await,
        }
    }

    pub async fn close(self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(connection) => connection.close().await,
            Self::Postgres(connection) => connection.close().await,
        }
    }
}

impl ResultRow {
    /// Empty if the column holds no text, which whoever parses it takes for damage.
    pub fn text(&self, column: usize) -> &str {
        match self {
            Self::Sqlite(row) => row.try_get(column).unwrap_or_default(),
            Self::Postgres(row) => row.try_get(column).unwrap_or_default(),
        }
    }

    pub fn number(&self, column: usize) -> i64 {
        match self {
            Self::Sqlite(row) => row.try_get(column).unwrap_or_default(),
            Self::Postgres(row) => row.try_get(column).unwrap_or_default(),
        }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

impl From<Id> for Value {
    fn from(id: Id) -> Self {
        id.to_string().into()
    }
}

impl From<Option<Id>> for Value {
    fn from(id: Option<Id>) -> Self {
        id.map_or(Self::Text(None), Self::from)
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Number(number as i64)
    }
}
