//! Online matches and rooms, in SQLite or PostgreSQL. Only this module knows SQL.

mod connection;
mod database;
mod error;
mod games;
mod handle;
mod health;
mod maintenance;
mod matchmaker_sql;
mod matchmakers;
mod notifications;
mod pool;
mod postgres;
mod presence;
mod reader;
mod rows;
mod schema;
mod sqlite;
mod tls;
mod tournaments;
mod watches;
mod writer;

pub use error::{OpenError, StoreError};
pub use games::ListedMatch;
pub use handle::{Location, Store};
pub use maintenance::{INVITATION_DAYS, UNPLAYED_DAYS};
pub use postgres::choose_tls_roots;
pub use presence::{Attendee, Presence, Stay};
pub use sqlite::{copy as copy_sqlite, origin as sqlite_origin};
pub use watches::Watch;
