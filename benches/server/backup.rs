//! A backup of 200,000 games, on an idle site and while moves are played.

use std::{
    cell::Cell,
    process::{Command, Stdio},
    time::Duration,
};

use sqlx::{AssertSqlSafe, Connection as _, SqliteConnection};
use tokio::time::{Instant, interval};

use crate::{
    client::{Connection, DRAW, Game},
    percentile,
    process::Server,
};

const PLAYED: usize = 2_000;
const COPIES: usize = 99;
const ROUNDS: usize = 3;
const BETWEEN_MOVES: Duration = Duration::from_millis(5);

pub async fn run() {
    let server = Server::site();
    let games = Game::many(&server.address, PLAYED).await;
    multiply_games(&server).await;
    let mut presses = DRAW
        .iter()
        .enumerate()
        .flat_map(|(turn, square)| games.iter().map(move |game| game.play(turn, square)));
    let (mut idle, mut loaded, mut moves) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        idle.push(back_up(&server).await);
        let is_done = Cell::new(false);
        let copy = async {
            loaded.push(back_up(&server).await);
            is_done.set(true);
        };
        // Any refusal ends the benchmark, since `Connection::send` accepts none.
        let play = async {
            let (mut connection, mut pace) =
                (Connection::open(&server.address).await, interval(BETWEEN_MOVES));
            while !is_done.get() {
                let due = pace.tick().await;
                connection.send(&presses.next().expect("enough moves")).await;
                moves.push(due.elapsed());
            }
        };
        tokio::join!(copy, play);
    }
    let [idle, loaded] = [idle, loaded].map(|mut times| percentile(&mut times, 0.5));
    println!("A backup of {} games, median of {ROUNDS}", PLAYED * (COPIES + 1));
    println!(
        "  idle {idle:.0} ms; with a move every {BETWEEN_MOVES:?}, {loaded:.0} ms; ratio {:.2}",
        loaded / idle
    );
    println!(
        "  {} moves, none refused; 99% within {:.0} ms",
        moves.len(),
        percentile(&mut moves, 0.99)
    );
}

async fn multiply_games(server: &Server) {
    let url = format!("sqlite:{}", server.dir.path().join("games.sqlite").display());
    let mut database = SqliteConnection::connect(&url).await.expect("the database");
    let sql = format!(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {COPIES}) \
         INSERT INTO games (id, record, version, player_x, player_o, finished, changed) \
         SELECT id || n, record, version, player_x || n, player_o || n, finished, changed FROM games, copies; \
         PRAGMA wal_checkpoint(TRUNCATE)"
    );
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut database).await.expect("room for the copies");
}

async fn back_up(server: &Server) -> Duration {
    let target = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.env_clear().arg("--data-dir").arg(server.dir.path()).arg("backup").arg(target.path());
    let started = Instant::now();
    let ended = tokio::task::spawn_blocking(move || command.stdout(Stdio::null()).status()).await;
    assert!(ended.expect("a thread").expect("the program").success());
    started.elapsed()
}
