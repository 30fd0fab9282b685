//! How many requests a review takes, whether it names a beginner's blunder, and how often an
//! independent or far longer search refutes its advice.

#[path = "../../tests/engine/exact_ultimate.rs"]
mod exact_ultimate;

use std::{
    thread,
    time::{Duration, Instant},
};

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Game, Position, Rules},
};

use crate::{
    client::{Connection, Visitor},
    lost_games::{self, LostGame},
    process::Server,
};

/// Whether the side to move is proven to win.
type Judge = fn(&Position) -> bool;

/// A game as a review's query and as rules, how many of it are reviewed, and who judges the advice.
type Kind = (&'static str, Option<Rules>, usize, Judge);

pub async fn run() {
    let server = Server::site();
    let by_exact_search: Judge = |position| {
        exact_ultimate::wins_by_force(position, position.turn(), 4_000_000) == Some(true)
    };
    // The engine's counts are 10 and 100 times those of a review's largest search.
    let [by_tenfold, by_hundredfold]: [Judge; 2] =
        [|position| is_won(position, 1_800_000), |position| is_won(position, 18_000_000)];
    let ultimate: Kind = ("variant=ultimate", Some(Rules::ULTIMATE), 100, by_exact_search);
    let gomoku = |judge: Judge| -> Kind { ("size=15", Rules::classic(15, 5), 100, judge) };
    let five: Kind = ("size=5", Rules::classic(5, 4), 100, by_tenfold);
    let misere: Kind =
        ("variant=misere&size=5", Rules::misere(5, 4), 20, |position| is_won(position, 9_000_000));

    println!("Reviews of beginners' losses");
    for kind in [ultimate, gomoku(by_tenfold), five] {
        measure(&server, kind, lost_games::of_a_beginner).await;
    }
    println!("Reviews of a child's losses");
    measure(&server, gomoku(by_tenfold), lost_games::of_a_child).await;
    println!("Reviews of lost games between unequal levels, with blunders");
    for kind in [ultimate, gomoku(by_hundredfold), misere] {
        measure(&server, kind, lost_games::between_unequal_levels).await;
    }
}

async fn measure(server: &Server, kind: Kind, lost_game: fn(Rules, &mut Rng) -> LostGame) {
    let (query, rules, count, judge) = kind;
    let (mut rng, mut advice, mut blunders_named) = (Rng::with_seed(2), Vec::new(), Vec::new());
    let (mut requests, mut longest, mut slowest) = (Vec::new(), 0, Duration::ZERO);
    let mut admitted: usize = 0;
    for _ in 0..count {
        let LostGame { game, blunder } = lost_game(rules.expect("possible rules"), &mut rng);
        let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
        let (page, times) =
            review(server, &format!("/review?{query}&moves={}", moves.join(","))).await;
        requests.push(times.len());
        (longest, slowest) =
            (longest.max(moves.len()), times.into_iter().fold(slowest, Duration::max));
        advice.extend(after_advice(&game, &page));
        admitted += usize::from(page.contains("the win is long and hard to find"));
        blunders_named.extend(blunder.map(|number| blamed_move(&page) == Some(number)));
    }
    requests.sort_unstable();
    println!("  {query}: {} of {count} games name a move", advice.len());
    if !blunders_named.is_empty() {
        println!("    {} name the blunder", blunders_named.iter().filter(|&&it| it).count());
    }
    println!(
        "    up to {longest} moves, in {} requests (median) and at most {}, the slowest {slowest:.0?}",
        requests[count / 2],
        requests[count - 1]
    );
    let refuted = count_refuted(&advice, judge);
    println!(
        "    {refuted} recommendations are refuted, and the page itself says so of {admitted}"
    );
}

/// The finished page, and the time of each request that it took.
async fn review(server: &Server, path: &str) -> (String, Vec<Duration>) {
    let mut connection = Connection::open(&server.address).await;
    let (visitor, mut times) = (Visitor::arrive(&mut connection, 0).await, Vec::new());
    loop {
        let asked = Instant::now();
        let page = connection.send(&visitor.get(path)).await.text();
        times.push(asked.elapsed());
        if !page.contains("id=\"analyse-more\"") {
            return (page, times);
        }
    }
}

fn attribute<'a>(page: &'a str, name: &str) -> Option<&'a str> {
    page.split_once(&format!("{name}=\""))?.1.split('"').next()
}

fn blamed_move(page: &str) -> Option<usize> {
    attribute(page, "data-move")?.parse().ok()
}

fn after_advice(game: &Game, page: &str) -> Option<Position> {
    let better = attribute(page, "data-better")?.parse().ok()?;
    game.positions().nth(blamed_move(page)? - 1)?.after(better).ok()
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
