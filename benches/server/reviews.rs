//! How many requests a review takes, and how often a far longer search refutes its advice.

use std::{
    thread,
    time::{Duration, Instant},
};

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Game, Mark, Position, Rules},
};

use crate::{
    client::{Connection, Visitor},
    process::Server,
};

const GAMES: usize = 34;

pub async fn run() {
    let server = Server::site();
    println!("Reviews of {GAMES} games each, between levels 2, 3 and 4");
    // The counts are ten times those of the review's deepest search.
    for (query, rules, positions) in [
        ("size=15", Rules::classic(15, 5), 900_000),
        ("variant=ultimate", Some(Rules::ULTIMATE), 450_000),
        ("variant=misere&size=5", Rules::misere(5, 4), 900_000),
    ] {
        let (mut rng, mut advice) = (Rng::with_seed(1), Vec::new());
        let (mut most_requests, mut longest, mut slowest) = (0, 0, Duration::ZERO);
        for _ in 0..GAMES {
            let game = decisive_game(rules.expect("possible rules"), &mut rng);
            let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
            let (page, times) =
                review(&server, &format!("/review?{query}&moves={}", moves.join(","))).await;
            (most_requests, longest) = (most_requests.max(times.len()), longest.max(moves.len()));
            slowest = times.into_iter().fold(slowest, Duration::max);
            advice.extend(after_advice(&game, &page));
        }
        let refuted = count_refuted(&advice, positions);
        println!("  {query}: {refuted} of {} recommendations refuted", advice.len());
        println!(
            "    up to {longest} moves, in at most {most_requests} requests, the slowest {slowest:.0?}"
        );
    }
}

fn decisive_game(rules: Rules, rng: &mut Rng) -> Game {
    loop {
        let (mut game, levels) = (Game::new(rules, Mark::X), [rng.usize(2..=4), rng.usize(2..=4)]);
        let mut choose = |game: &Game| {
            Engine::default().choose_at(
                game.position(),
                levels[game.cursor() % 2],
                Budget::Nodes(0),
                rng.u64(..),
            )
        };
        while let Some(square) = choose(&game) {
            game.play(square).expect("a legal move");
        }
        if !game.position().deciding_lines().is_empty() {
            return game;
        }
    }
}

/// The finished page, and the time of each request that it took.
async fn review(server: &Server, path: &str) -> (String, Vec<Duration>) {
    let mut connection = Connection::open(&server.address).await;
    let (visitor, mut times) = (Visitor::arrive(&mut connection, 0).await, Vec::new());
    loop {
        let asked = Instant::now();
        let page = connection.send(&visitor.get(path)).await.text().to_owned();
        times.push(asked.elapsed());
        if !page.contains("id=\"analyse-more\"") {
            return (page, times);
        }
    }
}

fn after_advice(game: &Game, page: &str) -> Option<Position> {
    let attribute = |name: &str| page.split_once(&format!("{name}=\""))?.1.split('"').next();
    let number: usize = attribute("data-move")?.parse().ok()?;
    game.positions().nth(number - 1)?.after(attribute("data-better")?.parse().ok()?).ok()
}

/// In how many of the positions the side to move is proven to win.
fn count_refuted(advice: &[Position], positions: u64) -> usize {
    let is_won = |position: &&Position| {
        matches!(
            Engine::default().analyse(position, 1, Budget::Nodes(positions))[..],
            [(_, Value::Win(_)), ..]
        )
    };
    thread::scope(|scope| {
        let halves = advice.chunks(advice.len().div_ceil(2).max(1));
        let counting: Vec<_> =
            halves.map(|half| scope.spawn(|| half.iter().filter(is_won).count())).collect();
        counting.into_iter().map(|half| half.join().expect("a count")).sum()
    })
}
