//! Online matches, in SQLite or PostgreSQL. Only this module knows SQL.

mod database;
mod error;
mod games;
mod wake;

pub use error::{OpenError, StoreError};
pub use games::{IDLE_DAYS, INVITATION_DAYS, Listing, Store};
pub use wake::{Watch, Woken};
