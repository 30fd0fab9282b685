//! Whose search goes next, and for how long. IP addresses take turns, however much each has asked for.

use std::{collections::VecDeque, net::IpAddr};

/// Waiting or running, of one kind.
const SEARCHES_PER_CORE: usize = 256;

/// Too many searches are waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Busy {
    Ip,
    Server,
}

pub struct JobQueue<Job> {
    cores: usize,
    max_per_ip: usize,
    /// In the order in which they are next served.
    clients: VecDeque<Client<Job>>,
}

struct Client<Job> {
    ip: IpAddr,
    waiting: VecDeque<Job>,
    running: usize,
}

impl<Job> Client<Job> {
    fn load(&self) -> usize {
        self.waiting.len() + self.running
    }
}

#[derive(Debug, PartialEq)]
pub struct Scheduled<Job> {
    pub ip: IpAddr,
    pub job: Job,
    /// The part of the time left that it may take, so that all who wait are served within theirs.
    pub share: f64,
}

impl<Job> JobQueue<Job> {
    pub fn new(cores: usize, max_per_ip: usize) -> Self {
        Self { cores, max_per_ip, clients: VecDeque::new() }
    }

    /// Twice the cores. One IP gets only half of them, so a newcomer need not wait for it.
    pub fn threads(&self) -> usize {
        2 * self.cores
    }

    pub fn is_idle(&self) -> bool {
        self.clients.is_empty()
    }

    /// The searches that are waiting or running.
    pub fn load(&self) -> usize {
        self.clients.iter().map(Client::load).sum()
    }

    pub fn push(&mut self, ip: IpAddr, job: Job) -> Result<(), Busy> {
        let is_full = self.load() >= (SEARCHES_PER_CORE * self.cores).max(self.max_per_ip);
        match self.clients.iter_mut().find(|client| client.ip == ip) {
            Some(client) if client.load() >= self.max_per_ip => return Err(Busy::Ip),
            _ if is_full => return Err(Busy::Server),
            Some(client) => client.waiting.push_back(job),
            None => self.clients.push_back(Client { ip, waiting: [job].into(), running: 0 }),
        }
        Ok(())
    }

    pub fn start(&mut self) -> Option<Scheduled<Job>> {
        let clients = self.clients.len();
        let at_once = (self.cores / clients.max(1)).max(1);
        let is_ready =
            |client: &Client<Job>| client.running < at_once && !client.waiting.is_empty();
        let mut client = self.clients.remove(self.clients.iter().position(is_ready)?)?;
        let part = |places: usize, among: usize| (places as f64 / among as f64).min(1.0);
        let share = part(at_once, client.load()) * part(self.threads(), clients);
        let turn = Scheduled { ip: client.ip, job: client.waiting.pop_front()?, share };
        client.running += 1;
        self.clients.push_back(client);
        Some(turn)
    }

    pub fn finish(&mut self, ip: IpAddr) {
        self.clients.retain_mut(|client| {
            client.running -= usize::from(client.ip == ip);
            client.load() > 0
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ip(number: u8) -> IpAddr {
        [192, 0, 2, number].into()
    }

    #[test]
    fn a_newcomer_starts_at_once_with_all_its_time_however_much_another_has_asked_for() {
        let (mut queue, greedy) = (JobQueue::new(2, 80), ip(1));
        (0..64).for_each(|job| queue.push(greedy, job).unwrap());
        let shares: Vec<f64> =
            std::iter::from_fn(|| queue.start()).map(|turn| turn.share).collect();
        assert_eq!(shares, [2.0 / 64.0; 2]);

        queue.push(ip(2), 99).unwrap();
        assert_eq!(queue.start(), Some(Scheduled { ip: ip(2), job: 99, share: 1.0 }));
        queue.finish(greedy);
        assert_eq!(queue.start(), None, "each of two clients has one of two cores");
        queue.finish(ip(2));
        assert_eq!(queue.start().unwrap().job, 2);
    }

    #[test]
    fn an_ip_is_refused_before_the_server_is() {
        let mut queue = JobQueue::new(1, 80);
        let mut ask =
            |number| (0..100).find_map(|job| queue.push(ip(number), job).err().zip(Some(job)));
        assert_eq!([1, 2, 3].map(&mut ask), [Some((Busy::Ip, 80)); 3]);
        assert_eq!(ask(4), Some((Busy::Server, 16)));
    }
}
