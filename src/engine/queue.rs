//! Whose search goes next, and for how long. Addresses take turns, however much each has asked for.

use std::{collections::VecDeque, net::IpAddr};

/// Waiting or running, of one kind. It is two for each of a class of 40.
pub const SEARCHES_AN_ADDRESS: usize = 80;
const SEARCHES_A_CORE: usize = 256;

/// Too many searches are waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Busy {
    Address,
    Server,
}

pub struct Queue<Job> {
    cores: usize,
    /// In the order in which they are next served.
    askers: VecDeque<Asker<Job>>,
}

struct Asker<Job> {
    address: IpAddr,
    waiting: VecDeque<Job>,
    running: usize,
}

impl<Job> Asker<Job> {
    fn load(&self) -> usize {
        self.waiting.len() + self.running
    }
}

#[derive(Debug, PartialEq)]
pub struct Turn<Job> {
    pub address: IpAddr,
    pub job: Job,
    /// The part of the time left that it may take, so that all who wait are served within theirs.
    pub share: f64,
}

impl<Job> Queue<Job> {
    pub fn new(cores: usize) -> Self {
        Self { cores, askers: VecDeque::new() }
    }

    /// Twice the cores. One address gets only half of them, so a newcomer need not wait for it.
    pub fn threads(&self) -> usize {
        2 * self.cores
    }

    pub fn is_idle(&self) -> bool {
        self.askers.is_empty()
    }

    pub fn push(&mut self, address: IpAddr, job: Job) -> Result<(), Busy> {
        let is_full =
            self.askers.iter().map(Asker::load).sum::<usize>() >= SEARCHES_A_CORE * self.cores;
        match self.askers.iter_mut().find(|asker| asker.address == address) {
            Some(asker) if asker.load() >= SEARCHES_AN_ADDRESS => return Err(Busy::Address),
            _ if is_full => return Err(Busy::Server),
            Some(asker) => asker.waiting.push_back(job),
            None => self.askers.push_back(Asker { address, waiting: [job].into(), running: 0 }),
        }
        Ok(())
    }

    pub fn start(&mut self) -> Option<Turn<Job>> {
        let addresses = self.askers.len();
        let at_once = (self.cores / addresses.max(1)).max(1);
        let is_ready = |asker: &Asker<Job>| asker.running < at_once && !asker.waiting.is_empty();
        let mut asker = self.askers.remove(self.askers.iter().position(is_ready)?)?;
        let part = |places: usize, among: usize| (places as f64 / among as f64).min(1.0);
        let share = part(at_once, asker.load()) * part(self.threads(), addresses);
        let turn = Turn { address: asker.address, job: asker.waiting.pop_front()?, share };
        asker.running += 1;
        self.askers.push_back(asker);
        Some(turn)
    }

    pub fn finish(&mut self, address: IpAddr) {
        self.askers.retain_mut(|asker| {
            asker.running -= usize::from(asker.address == address);
            asker.load() > 0
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(number: u8) -> IpAddr {
        [192, 0, 2, number].into()
    }

    #[test]
    fn a_newcomer_starts_at_once_with_all_its_time_however_much_another_has_asked_for() {
        let (mut queue, greedy) = (Queue::new(2), address(1));
        (0..64).for_each(|job| queue.push(greedy, job).unwrap());
        let shares: Vec<f64> =
            std::iter::from_fn(|| queue.start()).map(|turn| turn.share).collect();
        assert_eq!(shares, [2.0 / 64.0; 2]);

        queue.push(address(2), 99).unwrap();
        assert_eq!(queue.start(), Some(Turn { address: address(2), job: 99, share: 1.0 }));
        queue.finish(greedy);
        assert_eq!(queue.start(), None, "each of two addresses has one of two cores");
        queue.finish(address(2));
        assert_eq!(queue.start().unwrap().job, 2);
    }

    #[test]
    fn an_address_is_refused_before_the_server_is() {
        let mut queue = Queue::new(1);
        let mut ask =
            |number| (0..100).find_map(|job| queue.push(address(number), job).err().zip(Some(job)));
        assert_eq!([1, 2, 3].map(&mut ask), [Some((Busy::Address, 80)); 3]);
        assert_eq!(ask(4), Some((Busy::Server, 16)));
    }
}
