//! How many requests a review takes, and how often an independent or far longer search refutes its advice.

#[path = "../../tests/engine/exact_ultimate.rs"]
mod exact_ultimate;
#[path = "../../tests/engine/games.rs"]
mod games;

use std::{
    thread,
    time::{Duration, Instant},
};

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Game, Outcome, Position, Rules},
};

use crate::{
    client::{Connection, Visitor},
    process::Server,
};

/// Whether the side to move is proven to win.
type Judge = fn(&Position) -> bool;

pub async fn run() {
    let server = Server::site();
    println!("Reviews of lost games between unequal levels, with blunders");
    let by_exact_search: Judge = |position| {
        exact_ultimate::wins_by_force(position, position.turn(), 4_000_000) == Some(true)
    };
    // The engine's counts are 100 times those of a review's largest search.
    let kinds: [(&str, Option<Rules>, usize, Judge); 3] = [
        ("variant=ultimate", Some(Rules::ULTIMATE), 100, by_exact_search),
        ("size=15", Rules::classic(15, 5), 100, |position| is_won(position, 18_000_000)),
        ("variant=misere&size=5", Rules::misere(5, 4), 20, |position| is_won(position, 9_000_000)),
    ];
    for (query, rules, count, judge) in kinds {
        let (mut rng, mut advice) = (Rng::with_seed(2), Vec::new());
        let (mut requests, mut longest, mut slowest) = (Vec::new(), 0, Duration::ZERO);
        for _ in 0..count {
            let game = lost_game(rules.expect("possible rules"), &mut rng);
            let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
            let (page, times) =
                review(&server, &format!("/review?{query}&moves={}", moves.join(","))).await;
            requests.push(times.len());
            (longest, slowest) =
                (longest.max(moves.len()), times.into_iter().fold(slowest, Duration::max));
            advice.extend(after_advice(&game, &page));
        }
        requests.sort_unstable();
        println!("  {query}: {} of {count} games name a move", advice.len());
        println!(
            "    up to {longest} moves, in {} requests (median) and at most {}, the slowest {slowest:.0?}",
            requests[count / 2],
            requests[count - 1]
        );
        println!("    {} recommendations are refuted", count_refuted(&advice, judge));
    }
}

fn lost_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut games =
        std::iter::repeat_with(|| games::unequal_game(rules, &mut Engine::default(), rng));
    games.find(|game| matches!(game.position().outcome(), Some(Outcome::Won(_)))).expect("a game")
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

fn is_won(position: &Position, positions: u64) -> bool {
    matches!(
        Engine::default().analyse(position, 1, Budget::Nodes(positions))[..],
        [(_, Value::Win(_))]
    )
}

fn count_refuted(advice: &[Position], judge: Judge) -> usize {
    thread::scope(|scope| {
        let halves = advice.chunks(advice.len().div_ceil(2).max(1));
        let counting: Vec<_> = halves
            .map(|half| scope.spawn(move || half.iter().filter(|it| judge(it)).count()))
            .collect();
        counting.into_iter().map(|half| half.join().expect("a count")).sum()
    })
}
