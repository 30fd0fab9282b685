//! What `--metrics` shows. Each label has a few fixed values, so none can hold an id, a code or an IP address.

use std::sync::LazyLock;

use prometheus::{
    HistogramVec, IntCounterVec, IntGauge, IntGaugeVec, TextEncoder, register_histogram_vec,
    register_int_counter_vec, register_int_gauge, register_int_gauge_vec,
};

pub const MEDIA_TYPE: &str = prometheus::TEXT_FORMAT;

/// From a 3×3 move to a long poll.
const SECONDS: [f64; 12] =
    [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 5.0, 30.0];

pub static METRICS: LazyLock<Metrics> =
    LazyLock::new(|| Metrics::register().expect("the names are valid, and registered once"));

pub struct Metrics {
    pub requests: IntCounterVec,
    pub request_seconds: HistogramVec,
    pub streams: IntGauge,
    pub searches: IntGaugeVec,
    pub database_seconds: HistogramVec,
    pub database_errors: IntCounterVec,
    pub failures: IntCounterVec,
    pub games: IntGaugeVec,
    pub rooms: IntGauge,
}

impl Metrics {
    fn register() -> prometheus::Result<Self> {
        Ok(Self {
            requests: register_int_counter_vec!(
                "tictactoe_http_requests_total",
                "Requests that were answered.",
                &["method", "route", "status"]
            )?,
            request_seconds: register_histogram_vec!(
                "tictactoe_http_request_duration_seconds",
                "Time until an answer began.",
                &["method", "route"],
                SECONDS.into()
            )?,
            streams: register_int_gauge!(
                "tictactoe_open_streams",
                "Event streams and long polls."
            )?,
            searches: register_int_gauge_vec!(
                "tictactoe_searches",
                "Searches that are waiting or running.",
                &["queue"]
            )?,
            database_seconds: register_histogram_vec!(
                "tictactoe_database_duration_seconds",
                "Time for a query or a transaction, with its wait for a connection.",
                &["pool"],
                SECONDS.into()
            )?,
            database_errors: register_int_counter_vec!(
                "tictactoe_database_errors_total",
                "Queries and transactions that failed.",
                &["cause"]
            )?,
            failures: register_int_counter_vec!(
                "tictactoe_failures_total",
                "What timed out or was turned away, outside the database.",
                &["kind"]
            )?,
            games: register_int_gauge_vec!(
                "tictactoe_games",
                "Online matches in the database.",
                &["state"]
            )?,
            rooms: register_int_gauge!(
                "tictactoe_rooms",
                "Rooms in the database, open or closed."
            )?,
        })
    }

    /// In Prometheus's text format.
    pub fn to_text(&self) -> String {
        TextEncoder::new().encode_to_string(&prometheus::gather()).expect("every metric is valid")
    }
}
