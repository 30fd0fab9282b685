//! Just enough HTTP/1.1 to load the server without taking much of the machine from it.

use std::io::read_to_string;

use flate2::read::GzDecoder;
use futures_util::future::join_all;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

/// The moves of a drawn game on 3×3.
pub const DRAW: [&str; 9] = ["b2", "a1", "c1", "a3", "a2", "c2", "b1", "b3", "c3"];
/// What Chromium sends with any request. Its client hints are left out, as they are over plain HTTP.
const AS_BROWSER: &str = "host: bench\r\naccept: */*\r\naccept-language: en-GB,en;q=0.9\r\n\
    user-agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36\r\n\
    sec-fetch-site: same-origin\r\n";
pub const ENCODINGS: &str = "gzip, deflate, br, zstd";
const AS_HTMX: &str = "hx-request-type: partial\r\n";

pub struct Connection {
    socket: BufReader<TcpStream>,
    /// The status line and headers of the last reply.
    head: String,
    body: Vec<u8>,
}

impl Connection {
    pub async fn open(address: &str) -> Self {
        let socket = TcpStream::connect(address).await.expect("a connection");
        socket.set_nodelay(true).expect("a socket");
        Self { socket: BufReader::new(socket), head: String::new(), body: Vec::new() }
    }

    pub async fn send(&mut self, request: &str) -> &Self {
        self.socket.write_all(request.as_bytes()).await.expect("an open connection");
        self.head.clear();
        while self.socket.read_line(&mut self.head).await.expect("a reply") > 2 {}
        assert!(matches!(self.head.get(9..12), Some("200" | "303")), "{}", self.head);
        let length =
            self.header("\ncontent-length: ").map_or(0, |length| length.parse().expect("a length"));
        self.body.resize(length, 0);
        self.socket.read_exact(&mut self.body).await.expect("a body");
        self
    }

    /// A header's value, up to any parameters.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.split_once(name)?.1.split([';', '\r']).next()
    }

    pub fn text(&self) -> String {
        match self.header("content-encoding: ") {
            Some(_) => read_to_string(GzDecoder::new(&self.body[..])),
            None => read_to_string(&self.body[..]),
        }
        .expect("text")
    }

    /// The value of a hidden field.
    pub fn field(&self, name: &str) -> String {
        let text = self.text();
        let (_, rest) = text.split_once(&format!("name=\"{name}\" value=\"")).expect("the field");
        rest.split('"').next().unwrap_or_default().to_owned()
    }

    /// The data of an event stream's next event.
    pub async fn next_event(&mut self) -> serde_json::Value {
        loop {
            let mut line = String::new();
            let length = self.socket.read_line(&mut line).await.expect("an event");
            assert!(length > 0, "the stream ended");
            if let Some(data) = line.strip_prefix("data: ") {
                return serde_json::from_str(data).expect("an event");
            }
        }
    }

    /// Reads a game's stream up to its next event that has a version.
    pub async fn next_version(&mut self) -> usize {
        loop {
            if let Ok(version) =
                self.next_event().await["stamp"].as_str().unwrap_or_default().parse()
            {
                return version;
            }
        }
    }
}

/// Someone with a cookie.
#[derive(Clone)]
pub struct Visitor {
    headers: String,
    cookie: String,
}

impl Visitor {
    /// The `number`th visitor, who comes from an address of their own.
    pub async fn arrive(connection: &mut Connection, number: usize) -> Self {
        let headers = format!(
            "{AS_BROWSER}x-forwarded-for: 2001:db8:{:x}:{:x}::1\r\n",
            number >> 16,
            number & 0xffff
        );
        let newcomer = Self { headers, cookie: String::new() };
        newcomer.after(connection.send(&newcomer.get("/")).await)
    }

    /// The same visitor, with the cookie that a reply has set.
    pub fn after(&self, reply: &Connection) -> Self {
        let cookie = format!("cookie: {}\r\n", reply.header("set-cookie: ").expect("a cookie"));
        Self { headers: self.headers.clone(), cookie }
    }

    /// Asks for a whole page, with these encodings accepted.
    pub fn get_page(&self, path: &str, accepted: &str) -> String {
        format!("{}\r\n", self.head("GET", path, accepted))
    }

    pub fn get(&self, path: &str) -> String {
        format!("{}{AS_HTMX}\r\n", self.head("GET", path, ENCODINGS))
    }

    pub fn post(&self, path: &str, form: &str) -> String {
        let head = self.head("POST", path, ENCODINGS);
        format!("{head}{AS_HTMX}content-length: {}\r\n\r\n{form}", form.len())
    }

    /// The live connection of a page.
    pub async fn stream(&self, address: &str, path: &str) -> Connection {
        let mut stream = Connection::open(address).await;
        stream.send(&self.get(&format!("/live?page={path}&mode=stream"))).await;
        stream
    }

    fn head(&self, method: &str, path: &str, accepted: &str) -> String {
        format!(
            "{method} {path} HTTP/1.1\r\naccept-encoding: {accepted}\r\n{}{}",
            self.headers, self.cookie
        )
    }
}

/// An online game with both seats taken, at version 2.
pub struct Game {
    pub path: String,
    pub players: [Visitor; 2],
}

impl Game {
    /// On 3×3.
    pub async fn start(connection: &mut Connection, number: usize) -> Self {
        Self::with("", connection, number).await
    }

    pub async fn with(settings: &str, connection: &mut Connection, number: usize) -> Self {
        let players =
            [Visitor::arrive(connection, number).await, Visitor::arrive(connection, number).await];
        let page = connection.send(&players[0].get(&format!("/new?{settings}"))).await;
        let board = page.field("new");
        let invited = connection.send(&players[0].post("/games", &format!("new={board}"))).await;
        let path = invited.header("location: ").expect("a game").to_owned();
        connection.send(&players[1].post(&path, "v=1&do=join")).await;
        Self { path, players }
    }

    /// Games on 3×3, started from several connections so that a slow disk does not hold them up.
    pub async fn many(address: &str, count: usize) -> Vec<Self> {
        const CONNECTIONS: usize = 32;
        let start_some = async |first: usize| -> Vec<Self> {
            let (mut connection, mut games) = (Connection::open(address).await, Vec::new());
            for number in (first..count).step_by(CONNECTIONS) {
                games.push(Self::start(&mut connection, number).await);
            }
            games
        };
        join_all((0..CONNECTIONS).map(start_some)).await.into_iter().flatten().collect()
    }

    /// The request for the move of this turn, from 0.
    pub fn play(&self, turn: usize, square: &str) -> String {
        self.players[turn % 2].post(&self.path, &format!("v={}&cell={square}", turn + 2))
    }

    /// A visitor's event stream, past its first event.
    pub async fn stream(&self, address: &str, visitor: &Visitor) -> Connection {
        let mut stream = visitor.stream(address, &self.path).await;
        stream.next_version().await;
        stream
    }
}
