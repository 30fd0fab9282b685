//! The tables, and how an older database is brought up to date.

use sqlx::{
    PgConnection, SqlSafeStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

use super::OpenError;

/// Each runs once on a database, in this order. A released one must never be edited.
const MIGRATIONS: [(&str, &str); 5] = [
    ("games", include_str!("migrations/1_games.sql")),
    ("series", include_str!("migrations/2_series.sql")),
    ("rooms", include_str!("migrations/3_rooms.sql")),
    ("json rows", include_str!("migrations/4_json_rows.sql")),
    ("longer keeping", include_str!("migrations/5_longer_keeping.sql")),
];
/// Every program that uses sqlx has a table of this name.
const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

pub fn migrator() -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| -> Migration {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

pub fn not_migrated(place: &str, error: MigrateError) -> OpenError {
    match error {
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
            OpenError::failed(place, &error)
        }
        error => OpenError::OtherVersion(place.to_owned(), error),
    }
}

/// A table of another program's, if the schema has one and was never ours.
pub async fn foreign_table(connection: &mut PgConnection) -> Result<Option<String>, sqlx::Error> {
    // Extensions bring tables to databases that are otherwise empty.
    let sql = "SELECT relname::text FROM pg_class \
               WHERE relkind = 'r' AND relnamespace = to_regnamespace(quote_ident(current_schema())) \
               AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e') ORDER BY relname DESC";
    let tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut *connection).await?;
    let (migrations, others): (Vec<String>, Vec<String>) =
        tables.into_iter().partition(|table| table == MIGRATIONS_TABLE);
    let first_migration: Option<String> = if migrations.is_empty() {
        None
    } else {
        let sql = "SELECT description FROM _sqlx_migrations ORDER BY version LIMIT 1";
        sqlx::query_scalar(sql).fetch_optional(connection).await?
    };
    Ok(match first_migration {
        Some(name) if name == MIGRATIONS[0].0 => None,
        Some(_) => others.into_iter().chain(migrations).next(),
        None => others.into_iter().next(),
    })
}
