//! The threads on which searches run, away from those that answer requests.

use std::{
    io,
    net::IpAddr,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use tokio::sync::oneshot;

use super::{
    budget::{Budget, SEARCHED},
    job_queue::{Busy, JobQueue, Scheduled},
    player::Engine,
};
use crate::mutex::lock;

/// While more urgent work is under way, the rest waits this long for each turn. A flood of quick
/// searches would otherwise take the cores in drawing its pages.
const GIVE_WAY: Duration = Duration::from_millis(10);

/// Each has threads of its own, so that the system can interrupt a long search for a more urgent one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    Move,
    Hint,
    /// Reviews and lessons.
    Review,
}

impl Priority {
    const ALL: [Self; 3] = [Self::Move, Self::Hint, Self::Review];

    /// Requests come before all three. Outside Linux this would slow the whole process instead.
    fn apply_to_this_thread(self) {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice([10, 15, 19][self as usize]);
    }
}

type Work = Box<dyn FnOnce(&mut Engine, Budget) + Send>;

struct Job {
    due: Instant,
    work: Work,
}

struct Lane {
    queue: Mutex<JobQueue<Job>>,
    changed: Condvar,
}

pub struct EnginePool {
    lanes: [Lane; 3],
    /// Those not in use. There are only as many as have ever been needed at once.
    engines: Mutex<Vec<Engine>>,
    think: Duration,
}

impl EnginePool {
    pub fn start(cores: usize, max_per_ip: usize, think: Duration) -> io::Result<Arc<Self>> {
        let lane = |_: Priority| Lane {
            queue: Mutex::new(JobQueue::new(cores, max_per_ip)),
            changed: Condvar::new(),
        };
        let pool =
            Arc::new(Self { lanes: Priority::ALL.map(lane), engines: Mutex::default(), think });
        for priority in Priority::ALL {
            let threads = pool.queue(priority).threads();
            for _ in 0..threads {
                let pool = Arc::clone(&pool);
                thread::Builder::new().name("search".into()).spawn(move || pool.work(priority))?;
            }
        }
        Ok(pool)
    }

    /// Runs a search whose budget ends within the think time from now, its wait included.
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        ip: IpAddr,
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
        self.queue(priority).push(ip, Job { due, work })?;
        self.lanes[priority as usize].changed.notify_one();
        answer.await.map_err(|_| Busy::Server)
    }

    /// The searches of this kind that are waiting or running.
    pub fn load(&self, priority: Priority) -> usize {
        self.queue(priority).load()
    }

    fn work(&self, priority: Priority) {
        priority.apply_to_this_thread();
        loop {
            let Scheduled { ip, job, share } = self.next_job(priority);
            let more_urgent = &Priority::ALL[..priority as usize];
            if more_urgent.iter().any(|&other| !self.queue(other).is_idle()) {
                thread::sleep(GIVE_WAY);
            }
            let budget =
                Budget::time(job.due.saturating_duration_since(Instant::now()).mul_f64(share));
            let mut engine = lock(&self.engines).pop().unwrap_or_default();
            if panic::catch_unwind(AssertUnwindSafe(|| (job.work)(&mut engine, budget))).is_ok() {
                lock(&self.engines).push(engine);
            }
            let positions = SEARCHED.take();
            tracing::debug!(?priority, positions, "searched");
            self.queue(priority).finish(ip);
            // A client that leaves can make room for more than the one search that this thread takes.
            self.lanes[priority as usize].changed.notify_one();
        }
    }

    fn next_job(&self, priority: Priority) -> Scheduled<Job> {
        let mut queue = self.queue(priority);
        loop {
            if let Some(turn) = queue.start() {
                return turn;
            }
            queue = self.lanes[priority as usize]
                .changed
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn queue(&self, priority: Priority) -> MutexGuard<'_, JobQueue<Job>> {
        lock(&self.lanes[priority as usize].queue)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    const HERE: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

    #[tokio::test]
    async fn a_move_does_not_wait_for_a_hint_or_a_review() {
        let pool = EnginePool::start(1, 1, Duration::from_secs(1)).unwrap();
        let ((free_hint, hint_held), (free_review, review_held)) =
            (mpsc::channel(), mpsc::channel());
        let (review, hint, played) = tokio::join!(
            pool.run(Priority::Review, HERE, move |_, _| review_held.recv()),
            pool.run(Priority::Hint, HERE, move |_, _| hint_held
                .recv()
                .map(|()| free_review.send(()))),
            pool.run(Priority::Move, HERE, move |_, _| free_hint.send(())),
        );
        assert_eq!((review, hint, played), (Ok(Ok(())), Ok(Ok(Ok(()))), Ok(Ok(()))));
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn requests_then_moves_then_hints_then_reviews_get_the_cores() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let (before, pool) = (niceness(), EnginePool::start(1, 1, Duration::from_secs(1)).unwrap());
        for (priority, more) in Priority::ALL.into_iter().zip([10, 15, 19]) {
            assert_eq!(
                pool.run(priority, HERE, move |_, _| niceness()).await,
                Ok(19.min(before + more))
            );
        }
        assert_eq!(niceness(), before);
    }
}
