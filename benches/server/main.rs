//! Loads the real binary over loopback: `cargo bench --bench server [-- PART]`.
//! docs/performance.md gives the method. Memory and processor time are read from Linux's /proc.

mod client;
mod process;
mod streams;

use std::time::Duration;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(65_536).expect("a limit on open files");
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wanted = |part: &str| -> bool { parts.is_empty() || parts.iter().any(|name| name == part) };
    if wanted("streams") {
        streams::run().await;
    }
}

/// The time, in milliseconds, that a share of the samples stay within.
fn percentile(samples: &mut [Duration], share: f64) -> f64 {
    samples.sort();
    samples[((samples.len() as f64 * share).ceil() as usize).max(1) - 1].as_secs_f64() * 1e3
}
