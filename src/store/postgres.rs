//! Opens the database that a URL names.

use std::sync::Arc;

use sqlx::{ConnectOptions, Connection, postgres::PgConnectOptions};
use url::Url;

use super::{
    OpenError,
    connection::Options,
    database::{Database, Kind},
    notifications,
    pool::{Pool, TIMEOUT, within},
    schema,
};

/// With the listener's, a server has ten connections.
const READERS: usize = 4;
const WRITERS: usize = 5;

/// The options that sqlx reads. It skips any other, even one that asks for encryption.
const READ: [&str; 18] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-ca",
    "ssl-cert",
    "ssl-key",
    "ssl-mode",
    "ssl-root-cert",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "statement-cache-capacity",
    "user",
];
/// Common in the URLs that platforms hand out, and safe to skip.
const HARMLESS: [&str; 8] = [
    "client_encoding",
    "connect_timeout",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "tcp_user_timeout",
];

/// `setting` is the flag or variable that gave the URL.
pub async fn open(url: &str, setting: &'static str) -> Result<Arc<Database>, OpenError> {
    let options = options(url, setting)?;
    let (host, port) = (options.get_host(), options.get_port());
    let name = options.get_database().unwrap_or(options.get_username());
    let place = format!("PostgreSQL at {host}:{port}/{name}, from {setting}");
    let failed = |error: sqlx::Error| OpenError::failed(&place, &error);
    let mut connection = within(3 * TIMEOUT, options.connect()).await.map_err(failed)?;
    // This comes first, since such a pooler would also keep the migrations' lock for good.
    let probe = within(3 * TIMEOUT, notifications::are_passed_on(&options, &mut connection));
    if !probe.await.map_err(failed)? {
        return Err(OpenError::TransactionPooler(place));
    }
    if let Some(table) = schema::foreign_table(&mut connection).await.map_err(failed)? {
        return Err(OpenError::Foreign { place, table });
    }
    let migrated = schema::migrator().run(&mut connection).await;
    migrated.map_err(|error| schema::not_migrated(&place, error))?;
    let _ = connection.close().await;
    tracing::info!("online games are in {place}");
    let readers = Pool::new("read", READERS, Options::Postgres(options.clone()));
    let writers = Pool::new("write", WRITERS, Options::Postgres(options.clone()));
    Ok(Database::new(Kind::Postgres(Box::new(options)), readers, writers))
}

fn options(url: &str, setting: &'static str) -> Result<PgConnectOptions, OpenError> {
    if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
        return Err(OpenError::NotPostgres(setting));
    }
    let url = Url::parse(url).map_err(|error| OpenError::BadUrl(setting, error.into()))?;
    let is_known = |name: &str| -> bool {
        READ.contains(&name) || HARMLESS.contains(&name) || name.starts_with("options[")
    };
    if let Some((name, _)) = url.query_pairs().find(|(name, _)| !is_known(name)) {
        return Err(OpenError::UnknownOption(setting, name.into_owned()));
    }
    let options = PgConnectOptions::from_url(&url)
        .map_err(|error| OpenError::BadUrl(setting, error.into()))?;
    // PgBouncer refuses a client that sets this.
    Ok(options.extra_float_digits(None).disable_statement_logging())
}
