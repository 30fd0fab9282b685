//! Online matches and rooms, in SQLite or PostgreSQL. Only this module knows SQL.

mod catch_up;
mod database;
mod error;
mod games;
mod handle;
mod postgres;
mod relay;
mod rooms;
mod rows;
mod schema;
mod sqlite;
mod upkeep;
mod wake;
mod writer;

pub use error::{OpenError, StoreError};
pub use games::Listing;
pub use handle::{Location, Store};
pub use rooms::RoomPress;
pub use upkeep::{IDLE_DAYS, INVITATION_DAYS};
pub use wake::{Watch, Woken};
