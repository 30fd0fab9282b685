//! An online move with few stored games, and with ten times as many; and the disk that matches take.

use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, Connection as _, SqliteConnection};

use crate::{
    client::{Connection, DRAW, Game},
    percentile,
    process::Server,
};

const FEW: usize = 2_000;
const KEPT: usize = 100_000;

pub async fn run() {
    let mut sites = Vec::new();
    for count in [FEW, 10 * FEW] {
        let server = Server::site();
        let (mut connection, mut games) = (Connection::open(&server.address).await, Vec::new());
        for number in 0..count {
            games.push(Game::start(&mut connection, number).await);
        }
        fastrand::Rng::with_seed(1).shuffle(&mut games);
        sites.push((server, games, Vec::<Duration>::new()));
    }
    // In turn, so that a busy moment on the machine falls on both alike.
    for number in 0..FEW {
        for (server, games, times) in &mut sites {
            let (mut connection, game) = (Connection::open(&server.address).await, &games[number]);
            let started = Instant::now();
            connection.send(&game.play(0, "b2")).await;
            times.push(started.elapsed());
        }
    }
    let medians: Vec<f64> = sites.iter_mut().map(|(.., times)| percentile(times, 0.5)).collect();
    println!("An online move, median of {FEW}");
    println!("  {FEW} stored games: {:.2} ms; ten times as many: {:.2} ms", medians[0], medians[1]);
    println!("  ratio: {:.2}", medians[1] / medians[0]);
    measure_disk().await;
}

/// One match is played, and copied under other ids.
async fn measure_disk() {
    let server = Server::site();
    let mut connection = Connection::open(&server.address).await;
    let game = Game::start(&mut connection, 0).await;
    for (turn, square) in DRAW.iter().enumerate() {
        connection.send(&game.play(turn, square)).await;
    }
    let url = format!("sqlite:{}", server.dir.path().join("games.sqlite").display());
    let mut database = SqliteConnection::connect(&url).await.expect("the database");
    let id = "hex(randomblob(13))";
    let matches = format!(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {KEPT} - 1) \
         INSERT INTO games (id, record, version, player_x, player_o, finished, changed) \
         SELECT {id}, record, version, {id}, {id}, finished, changed FROM games, copies"
    );
    let series = "INSERT INTO earlier_games SELECT id, column1, record FROM games, (VALUES (1), (2), (3), (4))";
    println!("{KEPT} matches on SQLite, with their indexes");
    for (sql, games) in [(matches, "one game"), (series.to_owned(), "five games")] {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut database).await.expect("the copies");
        let size = sqlx::query_scalar(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        );
        let bytes: i64 = size.fetch_one(&mut database).await.expect("the size");
        println!("  {games} of 3×3 each: {} MB", bytes / 1_000_000);
    }
}
