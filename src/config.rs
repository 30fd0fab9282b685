//! The command line, and the variables that stand in for it.

use std::{env, path::PathBuf};

use clap::{Arg, Parser, Subcommand, builder::BoolishValueParser, value_parser};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use url::Url;

/// Serves tic-tac-toe to any browser.
#[derive(Debug, Parser)]
#[command(
    version,
    allow_negative_numbers = true,
    mut_args = ignore_empty_variable,
    after_help = "TICTACTOE_SECRET_KEY, if set, signs cookies in place of the generated key. \
                  It needs at least 32 characters, the same on every server of a site."
)]
pub struct Config {
    /// Address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, env = "TICTACTOE_HOST", default_value = "127.0.0.1", value_parser = host)]
    pub(crate) host: String,

    /// Port to listen on; 0 takes a free one
    #[arg(long, env = "PORT", default_value_t = 8080)]
    pub(crate) port: u16,

    /// Folder for the signing key and the SQLite file [default: the platform's data folder]
    #[arg(long, env = "TICTACTOE_DATA_DIR", value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,

    /// The URL that visitors type, such as https://example.org/ttt/ [default: from the request]
    #[arg(long, env = "TICTACTOE_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub(crate) public_url: Option<Url>,

    /// A postgres:// URL, to share online games between servers [default: SQLite]
    #[arg(long, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,

    /// Take a visitor's IP address from X-Forwarded-For; only for a server that is behind a proxy
    #[arg(long, env = "TICTACTOE_TRUST_PROXY", value_parser = BoolishValueParser::new())]
    trust_proxy: bool,

    /// How many proxies add to X-Forwarded-For, where there is more than one; implies --trust-proxy
    #[arg(long, env = "TICTACTOE_PROXIES", value_name = "COUNT")]
    proxies: Option<u8>,

    /// How many visitors may share an IP address, as at a school; every limit by address grows with it
    #[arg(long, env = "TICTACTOE_VISITORS_PER_IP", value_name = "COUNT", default_value_t = 200)]
    #[arg(value_parser = value_parser!(u32).range(10..=1_000_000))]
    pub(crate) visitors_per_ip: u32,

    /// Serve /metrics for Prometheus at this address, such as 127.0.0.1:8081
    #[arg(long, env = "TICTACTOE_METRICS", value_name = "HOST:PORT", value_parser = host_and_port)]
    pub(crate) metrics: Option<(String, u16)>,

    /// How many pages may hold an event stream at once; allow 40 KB for each
    #[arg(long, env = "TICTACTOE_MAX_STREAMS", value_name = "COUNT", default_value_t = 10_000)]
    pub(crate) max_streams: u32,

    /// How many connections may be open at once [default: twice --max-streams, and 1000 more]
    #[arg(long, env = "TICTACTOE_MAX_CONNECTIONS", value_name = "COUNT")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_connections: Option<u32>,

    /// How long an idle connection is kept; more than a load balancer keeps its own
    #[arg(long, env = "TICTACTOE_KEEP_ALIVE", value_name = "SECONDS", default_value_t = 5)]
    pub(crate) keep_alive: u16,

    /// Ask the server at --host and --port whether it is well, and exit with 0 if so
    #[arg(long)]
    pub(crate) check_health: bool,

    /// The longest the computer thinks about one move, from 1 to 60000
    #[arg(long, env = "TICTACTOE_THINK_MS", value_name = "MS", default_value_t = 300)]
    #[arg(value_parser = value_parser!(u64).range(1..=60_000))]
    pub(crate) think_ms: u64,

    /// How much to log: error, warn, info, or debug for a line per request
    #[arg(long, env = "TICTACTOE_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub log_level: tracing::Level,

    /// For tests: start the clock this far ahead, and skip more when standard input says so
    #[arg(long, value_name = "MS", hide = true)]
    pub(crate) test_clock: Option<u64>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Copy the key and the SQLite database while the site runs
    Backup {
        /// The folder to make or bring up to date; it can be used as a --data-dir
        dir: PathBuf,
    },
    /// Play free-style gomoku over the Gomocup protocol, on standard input and output
    Gomocup,
    /// Fit the search's weights to self-play, and print them
    #[cfg(feature = "tune")]
    Tune {
        /// Those of renju, and not of gomoku
        #[arg(long)]
        renju: bool,
        #[arg(long, default_value_t = 3)]
        rounds: u32,
        /// Games in each round
        #[arg(long, default_value_t = 2000)]
        games: u32,
        /// Positions searched for each move
        #[arg(long, default_value_t = 8000)]
        nodes: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

impl Config {
    /// On a system with no data folder of its own, it is beside where the server was started.
    pub(crate) fn data_dir(&self) -> PathBuf {
        let platform =
            || choose_native_strategy().map(|folders| folders.data_dir()).unwrap_or_default();
        self.data_dir.clone().unwrap_or_else(|| platform().join("tictactoe"))
    }

    pub(crate) fn listen_address(&self) -> (&str, u16) {
        (self.host.trim_matches(['[', ']']), self.port)
    }

    /// PostgreSQL's URL, and the flag or variable that gave it.
    pub(crate) fn postgres(&self) -> Option<(&str, &'static str)> {
        let url = self.database_url.as_deref().filter(|url| !url.is_empty())?;
        let is_from_variable = env::var_os("DATABASE_URL").is_some_and(|given| given == url);
        Some((url, if is_from_variable { "DATABASE_URL" } else { "--database-url" }))
    }

    pub(crate) fn proxies(&self) -> usize {
        self.proxies.map_or(self.trust_proxy.into(), usize::from)
    }

    /// By default, a page has one connection for its stream and one for its presses.
    pub(crate) fn max_connections(&self) -> usize {
        let enough = self.max_streams.saturating_mul(2).saturating_add(1000);
        self.max_connections.unwrap_or(enough) as usize
    }
}

/// Compose files and platforms' forms set variables that nobody has filled in.
fn ignore_empty_variable(flag: Arg) -> Arg {
    let given = flag.get_env().and_then(env::var_os);
    let is_empty = given.is_some_and(|given| given.as_encoded_bytes().trim_ascii().is_empty());
    if is_empty { flag.env(None) } else { flag }
}

fn host(text: &str) -> Result<String, String> {
    let text = text.trim();
    if text.contains('/') {
        return Err(
            "give an address and no URL, such as 0.0.0.0; a URL goes in --public-url".into()
        );
    }
    match host_and_port(text) {
        // An IPv6 address has colons of its own, and is in brackets if a port follows.
        Ok((host, port)) if text.starts_with('[') || !host.contains(':') => {
            Err(format!("the port has a flag of its own: write --host {host} --port {port}"))
        }
        _ => Ok(text.to_owned()),
    }
}

fn host_and_port(text: &str) -> Result<(String, u16), &'static str> {
    let parts =
        text.trim().rsplit_once(':').filter(|(host, _)| !host.is_empty() && !host.contains('/'));
    let address = parts.and_then(|(host, port)| Some((host, port.parse().ok()?)));
    let (host, port) = address.ok_or("give a host and a port, such as 127.0.0.1:8081")?;
    Ok((host.trim_matches(['[', ']']).to_owned(), port))
}

fn public_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or("give a whole address, such as https://example.org/ttt/")?;
    // The path goes into routes, links and the cookie as it is.
    let plain = |c: char| c.is_ascii_alphanumeric() || "/-._~".contains(c);
    if url.query().is_some() || url.fragment().is_some() || !url.path().chars().all(plain) {
        return Err("after the host, use only letters, digits and / - . _ ~");
    }
    if url.path().contains("//") {
        return Err("the path has two slashes in a row");
    }
    Ok(url)
}
