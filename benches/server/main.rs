//! Loads the real binary over loopback: `cargo bench --bench server [-- PART]`.
//! docs/performance.md gives the method. Memory and processor time are read from Linux's /proc.

mod arrivals;
mod backup;
mod calls;
mod client;
#[path = "../../tests/http/online/cluster.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod cluster;
mod commits;
mod costly;
mod crowd;
mod disk;
mod floods;
mod history;
mod lost_games;
mod moves;
mod pages;
mod process;
mod queue;
#[path = "../../tests/http/online/relay.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod relay;
mod restart;
mod reviews;
mod rooms;
mod stored;
mod streams;
mod watchers;

use std::time::Duration;

fn main() {
    let is_bare = std::env::args().any(|arg| arg == process::BARE);
    actix_web::rt::System::new()
        .block_on(async { if is_bare { process::serve_bare().await } else { measure().await } });
}

async fn measure() {
    rlimit::increase_nofile_limit(65_536).expect("a limit on open files");
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wanted = |part: &str| -> bool { parts.is_empty() || parts.iter().any(|name| name == part) };
    if wanted("moves") {
        moves::run().await;
    }
    if wanted("pages") {
        pages::run().await;
    }
    if wanted("crowd") {
        crowd::run().await;
    }
    if wanted("floods") {
        floods::run().await;
    }
    if wanted("costly") {
        costly::run().await;
    }
    if wanted("reviews") {
        reviews::run().await;
    }
    if wanted("stored") {
        stored::run().await;
    }
    if wanted("streams") {
        streams::run().await;
    }
    if wanted("rooms") {
        rooms::run().await;
    }
    if wanted("history") {
        history::run().await;
    }
    if wanted("calls") {
        calls::run().await;
    }
    if wanted("queue") {
        queue::run().await;
    }
    if wanted("commits") {
        commits::run().await;
    }
    if wanted("restart") {
        restart::run().await;
    }
    if wanted("arrivals") {
        arrivals::run().await;
    }
    if wanted("backup") {
        backup::run().await;
    }
    if wanted("watchers") {
        watchers::run().await;
    }
}

/// The time, in milliseconds, that a share of the samples stay within.
fn percentile(samples: &mut [Duration], share: f64) -> f64 {
    samples.sort();
    samples[((samples.len() as f64 * share).ceil() as usize).max(1) - 1].as_secs_f64() * 1e3
}
