//! The threads on which searches run, away from those that answer requests.

use std::{
    io,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU32, Ordering},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use tokio::sync::oneshot;

use super::{budget::Budget, player::Engine};

/// Searches that may wait for each thread.
const QUEUE: usize = 256;

type Work = Box<dyn FnOnce(&mut Engine, Budget) + Send>;

struct Job {
    due: Instant,
    work: Work,
}

/// Too many searches are waiting.
#[derive(Debug)]
pub struct Busy;

pub struct Pool {
    jobs: SyncSender<Job>,
    /// Searches waiting or running.
    load: Arc<AtomicU32>,
    think: Duration,
}

impl Pool {
    pub fn start(threads: usize, think: Duration) -> io::Result<Self> {
        let (jobs, queue) = mpsc::sync_channel(QUEUE * threads);
        let (queue, load) = (Arc::new(Mutex::new(queue)), Arc::new(AtomicU32::new(0)));
        for _ in 0..threads {
            let (queue, load) = (Arc::clone(&queue), Arc::clone(&load));
            thread::Builder::new()
                .name("search".into())
                .spawn(move || work(&queue, &load, threads as u32))?;
        }
        Ok(Self { jobs, load, think })
    }

    /// Runs a search that ends within the think time from now, its wait in the queue included.
    pub async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Engine, Budget) -> T + Send + 'static,
    ) -> Result<T, Busy> {
        let (reply, answer) = oneshot::channel();
        let work = Box::new(move |engine: &mut Engine, budget: Budget| {
            if !reply.is_closed() {
                let _ = reply.send(search(engine, budget));
            }
        });
        // The rest of the time is for drawing the reply.
        let due = Instant::now() + self.think * 15 / 16;
        self.load.fetch_add(1, Ordering::Relaxed);
        if self.jobs.try_send(Job { due, work }).is_err() {
            self.load.fetch_sub(1, Ordering::Relaxed);
            return Err(Busy);
        }
        answer.await.map_err(|_| Busy)
    }
}

fn work(queue: &Mutex<Receiver<Job>>, load: &AtomicU32, threads: u32) {
    // Requests come first for a core. Outside Linux this would slow the whole process instead.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
    let mut engine = Engine::default();
    let next =
        || -> Option<Job> { queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok() };
    while let Some(job) = next() {
        // Time is shared with those who wait, so the queue drains within one think time.
        let budget =
            Budget::Until(job.due).share(threads, load.load(Ordering::Relaxed).max(threads));
        if panic::catch_unwind(AssertUnwindSafe(|| (job.work)(&mut engine, budget))).is_err() {
            engine = Engine::default();
        }
        load.fetch_sub(1, Ordering::Relaxed);
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[tokio::test]
    async fn searches_run_at_a_lower_priority_than_their_caller() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let before = niceness();
        let pool = Pool::start(1, Duration::from_secs(1)).unwrap();
        assert_eq!(pool.run(move |_, _| niceness()).await.unwrap(), 19.min(before + 10));
        assert_eq!(niceness(), before);
    }
}
