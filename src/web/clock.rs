//! Where the site learns the time, which everything below it takes as an argument.

use std::time::UNIX_EPOCH;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}
