//! How many of Ultimate's forced wins Hard proves in one think time: `cargo bench --bench proofs`.

#[path = "../tests/engine/exact_ultimate.rs"]
mod exact_ultimate;
#[path = "../tests/engine/games.rs"]
mod games;

use std::time::Duration;

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Position, Rules},
};

const GAMES: usize = 30;
const EXACT_POSITIONS: u64 = 4_000_000;
const THINK_TIME: Duration = Duration::from_millis(300);
/// The exact search walks back from a game's end, until it has failed this many times running.
const FAILURES: usize = 3;

fn main() {
    let mut rng = Rng::with_seed(1);
    let (mut wins, mut proven) = (0, 0);
    for _ in 0..GAMES {
        let game = games::unequal_game(Rules::ULTIMATE, &mut Engine::default(), &mut rng);
        let mut positions: Vec<Position> = game.positions().take(game.cursor()).collect();
        let mut failures = 0;
        while failures < FAILURES
            && let Some(position) = positions.pop()
        {
            let is_won = exact_ultimate::wins_by_force(&position, position.turn(), EXACT_POSITIONS);
            failures = if is_won.is_none() { failures + 1 } else { 0 };
            if is_won == Some(true) {
                let best = Engine::default().analyse(&position, 1, Budget::time(THINK_TIME));
                wins += 1;
                proven += usize::from(matches!(best[..], [(_, Value::Win(_))]));
            }
        }
    }
    println!("Of {wins} wins that the exact search proves in {GAMES} games, Hard proves {proven}");
}
