//! Opens the database that a URL names.

use std::sync::Arc;

use sqlx::{ConnectOptions, Connection, postgres::PgConnectOptions};
use tokio::time::timeout;
use url::Url;

use super::{
    OpenError,
    connection::Options,
    database::{Database, Kind},
    notifications,
    pool::{Pool, TIMEOUT, within},
    schema,
    tls::Tls,
};

/// What a server holds at most, so that five fit PgBouncer's default pool of 20. One of them listens.
pub const CONNECTIONS: usize = 4;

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
    let (options, _) = options(url, setting)?;
    let socket = options.get_socket().map(|folder| folder.display().to_string());
    let (host, port) = (socket.as_deref().unwrap_or(options.get_host()), options.get_port());
    let name = options.get_database().unwrap_or(options.get_username());
    let place = format!("PostgreSQL at {host}:{port}/{name}, from {setting}");
    let failed = |error: sqlx::Error| OpenError::failed(&place, &error);
    let mut connection = within(3 * TIMEOUT, options.connect()).await.map_err(failed)?;
    // This comes first, since such a pooler would also keep the migrations' lock for good.
    let probe = timeout(3 * TIMEOUT, notifications::are_passed_on(&options, &mut connection));
    if !probe.await.map_err(|_| OpenError::PoolFull(place.clone()))?.map_err(failed)? {
        return Err(OpenError::TransactionPooler(place));
    }
    if let Some(table) = schema::foreign_table(&mut connection).await.map_err(failed)? {
        return Err(OpenError::Foreign { place, table });
    }
    let migrated = schema::migrator().run(&mut connection).await;
    migrated.map_err(|error| schema::not_migrated(&place, error))?;
    sqlx::raw_sql(include_str!("close_tables.sql"))
        .execute(&mut connection)
        .await
        .map_err(failed)?;
    let _ = connection.close().await;
    tracing::info!("online games are in {place}");
    let readers = Pool::new("read", CONNECTIONS - 1, Options::Postgres(options.clone()));
    let writers = readers.shared_as("write");
    Ok(Database::new(Kind::Postgres(Box::new(options)), readers, writers))
}

/// Call it before anything else, since it may start the program again.
pub fn choose_tls_roots(url: &str, setting: &'static str) -> Result<(), OpenError> {
    let (_, tls) = options(url, setting)?;
    tls.distrust_other_roots().map_err(|why| OpenError::TlsOption(setting, why))
}

fn options(url: &str, setting: &'static str) -> Result<(PgConnectOptions, Tls), OpenError> {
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
    let tls = Tls::of(&url).map_err(|why| OpenError::TlsOption(setting, why))?;
    let options = PgConnectOptions::from_url(&url)
        .map_err(|error| OpenError::BadUrl(setting, error.into()))?;
    // PgBouncer refuses a client that sets this.
    Ok((tls.apply(options).extra_float_digits(None).disable_statement_logging(), tls))
}
