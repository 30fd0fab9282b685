//! Makes `weights.bin` from nothing but the rules: the network plays itself, is fitted to those
//! games, and plays again.

mod fit;
mod self_play;

use std::{collections::VecDeque, thread};

use fastrand::Rng;

use self::{fit::Model, self_play::Example};
use super::network::Network;

/// The work is always cut in two, so that the result does not depend on the machine's cores.
const THREADS: usize = 2;
/// The model learns from this many of the latest rounds.
const ROUNDS_KEPT: usize = 6;
const FIRST_RATE: f32 = 0.002;

/// Gives the new `weights.bin`. Each round has `games`, and its searches grow to `nodes` in the last.
pub fn train(rounds: u32, games: u32, nodes: u64, seed: u64) -> Vec<u8> {
    let mut rng = Rng::with_seed(seed);
    let mut model = Model::random(&mut rng);
    let mut recent: VecDeque<Vec<Example>> = VecDeque::new();
    for round in 1..=rounds {
        let network = Network::from_bytes(&model.to_bytes());
        // A weak network gains little from a long search.
        let nodes = nodes * u64::from(round) / u64::from(rounds);
        let rngs: [Rng; THREADS] = std::array::from_fn(|_| rng.fork());
        let played =
            in_parallel(rngs, |rng| self_play::play(&network, games / THREADS as u32, nodes, rng));
        recent.push_front(played.into_iter().flatten().collect());
        recent.truncate(ROUNDS_KEPT.min(round.div_ceil(2) as usize));
        let mut examples: Vec<&Example> = recent.iter().flatten().collect();
        let passes = if round == rounds { 6 } else { 1 };
        let loss = model.fit(&mut examples, passes, FIRST_RATE, &mut rng);
        eprintln!("round {round}: {} positions, mean squared error {loss:.5}", examples.len());
    }
    model.to_bytes()
}

/// Does each job on a thread of its own.
fn in_parallel<Job: Send, Done: Send>(
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    thread::scope(|scope| {
        let threads: Vec<_> = jobs.into_iter().map(|job| scope.spawn(|| work(job))).collect();
        threads.into_iter().map(|thread| thread.join().expect("a result")).collect()
    })
}
