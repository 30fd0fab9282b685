//! A server with its database, and the people who come to play.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    time::{Duration, Instant},
};

use sqlx::Connection;

use crate::{
    client::{Browser, Page},
    deadline::DEADLINE,
    server::Server,
};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Host {
    pub server: Server,
    pub second: Option<Server>,
    #[cfg(unix)]
    pub cluster: Option<super::cluster::Postgres>,
}

impl Host {
    pub fn sqlite() -> Self {
        Self {
            server: Server::start(),
            second: None,
            #[cfg(unix)]
            cluster: None,
        }
    }

    #[cfg(unix)]
    pub fn postgres() -> Self {
        Self::on(super::cluster::Postgres::create())
    }

    #[cfg(unix)]
    pub fn on(cluster: super::cluster::Postgres) -> Self {
        let mut host = Self::sharing(&cluster.url());
        host.cluster = Some(cluster);
        host
    }

    /// Two servers with one key and one database.
    #[cfg(unix)]
    pub fn sharing(database_url: &str) -> Self {
        let args = ["--database-url", database_url];
        let server = Server::with(&args);
        let second = Server::custom(&args, |_, dir| {
            std::fs::copy(server.dir.path().join("signing.key"), dir.join("signing.key")).unwrap();
        });
        Self { server, second: Some(second), cluster: None }
    }

    /// Moves the clock of every server forward.
    pub fn skip(&mut self, time: Duration) {
        self.server.skip(time);
        self.second.iter_mut().for_each(|server| server.skip(time));
    }

    pub async fn open_sqlite(&self) -> sqlx::SqliteConnection {
        let url = format!("sqlite:{}", self.server.dir.path().join("games.sqlite").display());
        sqlx::SqliteConnection::connect(&url).await.unwrap()
    }

    /// Runs SQL behind the server's back.
    pub fn execute(&self, sql: &'static str) {
        #[cfg(unix)]
        if let Some(cluster) = &self.cluster {
            return cluster.execute(sql);
        }
        actix_web::rt::System::new().block_on(async {
            let mut connection = self.open_sqlite().await;
            sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        });
    }

    /// A browser of its own, at another server if the database can have two.
    pub fn elsewhere(&self) -> Browser {
        self.second.as_ref().unwrap_or(&self.server).browser()
    }

    pub fn invite(&self, settings: &str) -> Browser {
        let mut inviter = self.server.open(&format!("/new?{settings}"));
        inviter.press("#invite");
        inviter
    }

    /// X and O, seated and up to date. O is at the second server, if there is one.
    pub fn pair(&self, settings: &str) -> [Browser; 2] {
        let mut x = self.invite(settings);
        let mut o = self.elsewhere();
        o.go(&x.address);
        o.press("#join");
        x.reload();
        [x, o]
    }
}

/// Plays the squares in turn, from whoever is to move.
#[track_caller]
pub fn take_turns(players: &mut [Browser; 2], squares: &str) {
    for square in squares.split_whitespace() {
        let mover = usize::from(players[0].page.playable().is_empty());
        players[mover].play(square);
        players[1 - mover].reload();
    }
}

/// The live connection of the page that a browser shows.
pub struct Events(BufReader<TcpStream>);

impl Events {
    /// The stream, or the status line of its refusal.
    pub fn open(browser: &Browser) -> Result<Self, String> {
        let mut socket = TcpStream::connect(browser.origin.trim_start_matches("http://")).unwrap();
        socket.set_read_timeout(Some(DEADLINE)).unwrap();
        let cookie = browser.cookie.clone().map(|cookie| ("cookie", cookie));
        let headers = browser.headers.iter().chain(&cookie);
        let headers: String = headers.map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let page = browser.address.split('?').next().unwrap();
        let request =
            format!("GET /live?page={page}&mode=stream HTTP/1.1\r\nhost: test\r\n{headers}\r\n");
        socket.write_all(request.as_bytes()).unwrap();
        let (mut reader, mut status) = (BufReader::new(socket), String::new());
        reader.read_line(&mut status).unwrap();
        if status.contains(" 200 ") { Ok(Self(reader)) } else { Err(status) }
    }

    /// The next event, or `None` at the end of the stream.
    pub fn news(&mut self) -> Option<serde_json::Value> {
        (&mut self.0).lines().find_map(|line| {
            Some(
                serde_json::from_str(line.expect("an event in time").strip_prefix("data: ")?)
                    .unwrap(),
            )
        })
    }

    /// The next event's stamp.
    pub fn next(&mut self) -> Option<String> {
        Some(self.news()?["stamp"].as_str().unwrap().to_owned())
    }

    /// Takes events until one's banner says this, and gives that banner.
    #[track_caller]
    pub fn banner_saying(&mut self, text: &str) -> Page {
        let started = Instant::now();
        loop {
            let html = self.news().expect("an open stream")["banner"].as_str().unwrap().to_owned();
            if html.contains(text) {
                return Page { bytes: html.into(), ..Page::default() };
            }
            assert!(started.elapsed() < DEADLINE, "no banner said {text:?}, only {html:?}");
        }
    }

    /// Waits for the event that names the stamp of a browser's page.
    #[track_caller]
    pub fn reach(&mut self, browser: &Browser) {
        let shown = browser.page.attr("#game", "data-stamp");
        self.until(|stamp| stamp == shown);
    }

    /// Takes events until one is the wanted one.
    #[track_caller]
    pub fn until(&mut self, mut is_wanted: impl FnMut(&str) -> bool) {
        let started = Instant::now();
        while !is_wanted(&self.next().expect("an open stream")) {
            assert!(started.elapsed() < DEADLINE, "the event did not come in time");
        }
    }
}
