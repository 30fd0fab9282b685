//! Online games. Each test runs on SQLite and, with `--include-ignored`, on PostgreSQL.

/// Makes a test for each database out of each of these functions.
macro_rules! on_each_database {
    ($($name:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $name() {
                super::$name(super::Host::sqlite());
            })+
        }
        #[cfg(unix)]
        mod postgres {
            $(#[test]
            #[ignore = "needs PostgreSQL, which tests/run provides"]
            fn $name() {
                super::$name(super::Host::postgres());
            })+
        }
    };
}

mod being_told;
mod calls;
pub mod class_page;
mod clocks;
#[cfg(unix)]
pub mod cluster;
mod company;
mod events;
pub mod host;
mod limits;
mod lists;
mod offers;
#[cfg(unix)]
mod outages;
mod playing;
#[cfg(unix)]
mod postgres_set_up;
mod presses;
mod recount;
#[cfg(unix)]
mod relay;
mod room_links;
pub mod rooms;
mod school_year;
mod seats;
#[cfg(unix)]
mod several_servers;
pub mod standings;
mod storage;
mod strangers;
mod swap2;
mod tournaments;
