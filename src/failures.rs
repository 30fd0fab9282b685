//! Tells the host of whatever timed out or was turned away, without flooding the log.

use std::{
    collections::BTreeMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use crate::metrics::METRICS;

/// The least time between two lines about one kind of failure.
const QUIET: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub enum Failure {
    GamesLimit,
    CodesLimit,
    SearchesLimit,
    StreamsLimit,
    StreamsFull,
    SearchesFull,
    ConnectionsFull,
    LargeRequestsFull,
    UnusedConnection,
    SlowRequest,
    SlowBanner,
    SlowCounts,
}

impl Failure {
    /// Counts it, and logs it unless one of its kind has just been.
    pub fn report(self) {
        let (kind, meaning) = self.label_and_meaning();
        METRICS.failures.with_label_values(&[kind]).inc();
        if let Some(times) = times_to_log(kind) {
            tracing::warn!(kind, times, "{meaning}");
        }
    }

    fn label_and_meaning(self) -> (&'static str, &'static str) {
        match self {
            Self::GamesLimit => {
                ("games_limit", "an IP address started too many games: see --visitors-per-ip")
            }
            Self::CodesLimit => {
                ("codes_limit", "an IP address tried too many room codes: see --visitors-per-ip")
            }
            Self::SearchesLimit => (
                "searches_limit",
                "an IP address asked for too many searches: see --visitors-per-ip",
            ),
            Self::StreamsLimit => {
                ("streams_limit", "an IP address opened too many streams: see --visitors-per-ip")
            }
            Self::StreamsFull => ("streams_full", "a stream was refused: see --max-streams"),
            Self::SearchesFull => {
                ("searches_full", "a search was refused: the cores cannot keep up")
            }
            Self::ConnectionsFull => {
                ("connections_full", "new connections have to wait: see --max-connections")
            }
            Self::LargeRequestsFull => {
                ("large_requests_full", "a large request was dropped: too many came at once")
            }
            Self::UnusedConnection => (
                "unused_connection",
                "a connection sent nothing and was closed; browsers open a few such",
            ),
            Self::SlowRequest => ("slow_request", "a request did not arrive in time"),
            Self::SlowBanner => (
                "slow_banner",
                "a page went out before the database had said what calls its visitor",
            ),
            Self::SlowCounts => {
                ("slow_counts", "the metrics went out before the database had counted its games")
            }
        }
    }
}

/// Notes that something has happened. If a line about it is due, gives how often it has since the last.
pub fn times_to_log(kind: &'static str) -> Option<u64> {
    static KINDS: Mutex<BTreeMap<&str, Repeats>> = Mutex::new(BTreeMap::new());
    crate::mutex::lock(&KINDS).entry(kind).or_default().add(Instant::now())
}

#[derive(Default)]
struct Repeats {
    last_line: Option<Instant>,
    since_then: u64,
}

impl Repeats {
    fn add(&mut self, now: Instant) -> Option<u64> {
        self.since_then += 1;
        if self.last_line.is_some_and(|last| now < last + QUIET) {
            return None;
        }
        self.last_line = Some(now);
        Some(std::mem::take(&mut self.since_then))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_line_counts_what_was_left_out() {
        let (mut repeats, start) = (Repeats::default(), Instant::now());
        let lines = [0, 1, 59, 60, 61, 600].map(|at| repeats.add(start + Duration::from_secs(at)));
        assert_eq!(lines, [Some(1), None, None, Some(3), None, Some(2)]);
    }
}
