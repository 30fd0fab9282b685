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
mod reader;
mod rows;
mod schema;
mod sqlite;
mod watches;
mod writer;

pub use error::{OpenError, StoreError};
pub use games::ListedMatch;
pub use handle::{Location, Store};
pub use maintenance::{IDLE_DAYS, INVITATION_DAYS};
pub use watches::Watch;
