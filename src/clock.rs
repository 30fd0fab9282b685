//! The time, and every wait that a test would otherwise have to sit through.

use std::{
    io::{self, Write},
    thread,
    time::{Duration, UNIX_EPOCH},
};

use tokio::{
    sync::watch,
    time::{self, Instant},
};

/// The system's clock, plus the time that a test has skipped.
#[derive(Clone, Default)]
pub struct Clock {
    skipped: watch::Sender<Duration>,
}

impl Clock {
    /// For tests of the binary. Each line of standard input is a number of milliseconds to skip, and
    /// is repeated on standard output once that is done.
    pub fn controlled_by_stdin(skipped_ms: u64) -> Self {
        let skipped = watch::Sender::new(Duration::from_millis(skipped_ms));
        let clock = Self { skipped: skipped.clone() };
        thread::spawn(move || {
            for ms in io::stdin().lines().map_while(|line| line.ok()?.parse().ok()) {
                skipped.send_modify(|skipped| *skipped += Duration::from_millis(ms));
                let _ = writeln!(io::stdout(), "{ms}");
            }
        });
        clock
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        (UNIX_EPOCH.elapsed().unwrap_or_default() + *self.skipped.borrow()).as_millis() as u64
    }

    /// For deadlines, since it never goes back.
    pub fn instant(&self) -> Instant {
        Instant::now() + *self.skipped.borrow()
    }

    pub async fn sleep(&self, duration: Duration) {
        self.sleep_until(self.instant() + duration).await;
    }

    pub async fn sleep_until(&self, deadline: Instant) {
        let mut skips = self.skipped.subscribe();
        loop {
            let left = deadline.saturating_duration_since(self.instant());
            if left.is_zero() || time::timeout(left, skips.changed()).await.is_err() {
                return;
            }
        }
    }

    /// None if the deadline comes first.
    pub async fn timeout_at<T>(
        &self,
        deadline: Instant,
        work: impl Future<Output = T>,
    ) -> Option<T> {
        tokio::select! {
            biased;
            done = work => Some(done),
            () = self.sleep_until(deadline) => None,
        }
    }
}
