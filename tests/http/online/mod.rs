//! Online games. Each test runs on SQLite and, with `--features postgres-tests`, on PostgreSQL.

/// Makes a test for each database out of each of these functions.
macro_rules! on_each_database {
    ($($name:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $name() {
                super::$name(super::Host::sqlite());
            })+
        }
        #[cfg(feature = "postgres-tests")]
        mod postgres {
            $(#[test]
            fn $name() {
                super::$name(super::Host::postgres());
            })+
        }
    };
}

mod calls;
#[cfg(feature = "postgres-tests")]
pub mod cluster;
mod events;
pub mod host;
mod limits;
mod lists;
#[cfg(feature = "postgres-tests")]
mod outages;
mod playing;
#[cfg(feature = "postgres-tests")]
mod postgres_set_up;
mod presses;
mod recount;
#[cfg(feature = "postgres-tests")]
mod relay;
pub mod rooms;
mod seats;
#[cfg(feature = "postgres-tests")]
mod several_servers;
mod standings;
mod storage;
mod strangers;
mod tournaments;
