//! Slips in pointing servers at PostgreSQL, and a pooler in front of it.

use std::{
    fs,
    os::unix::net::UnixStream,
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use super::{
    cluster::Postgres,
    host::{Events, Host, MINUTE},
    rooms::{class, open_room},
};
use crate::{
    command_line::one_line_error,
    deadline::eventually,
    monitoring::with_metrics_and,
    server::{Server, binary},
};

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn servers_with_different_keys_say_so() {
    let cluster = Postgres::create();
    let args = ["--database-url", &cluster.url()];
    let [mut first, mut second] = [Server::logging(&args), Server::logging(&args)];
    assert!(!first.stop_and_read_log().contains("another signing key"));
    assert!(second.stop_and_read_log().contains("another signing key"));
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn the_log_names_the_store_and_the_variable_that_chose_it() {
    let cluster = Postgres::create();
    let mut server = Server::custom(&["--log-level", "info"], |command, _| {
        command.env("DATABASE_URL", cluster.url()).stderr(Stdio::piped());
    });
    let log = server.stop_and_read_log();
    assert!(log.contains("in PostgreSQL at") && log.contains("from DATABASE_URL"), "{log}");
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn another_programs_database_is_refused_untouched() {
    let (cluster, dir) = (Postgres::create(), tempfile::tempdir().unwrap());
    let refusal = || one_line_error(binary(dir.path()).env("DATABASE_URL", cluster.url()));
    cluster.execute("CREATE TABLE invoices (total INT)");
    let error = refusal();
    assert!(error.contains("DATABASE_URL") && error.contains("`invoices`"), "{error}");
    cluster.execute(
        "CREATE TABLE _sqlx_migrations (version BIGINT, description TEXT); \
         INSERT INTO _sqlx_migrations VALUES (1, 'invoices')",
    );
    assert!(refusal().contains("`invoices`"));
    cluster.execute("CREATE SCHEMA ours");
    let beside_it = format!("{}&options=-csearch_path=ours", cluster.url());
    assert_eq!(Server::with(&["--database-url", &beside_it]).open("/").press("#invite").code, 200);
    // A schema can be dropped only if nothing else is in it.
    cluster.execute("DROP TABLE invoices, _sqlx_migrations; DROP SCHEMA public");
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn an_option_that_would_be_ignored_is_refused_by_name() {
    let (cluster, dir) = (Postgres::create(), tempfile::tempdir().unwrap());
    for (name, value) in [("ssl", "true"), ("sslMode", "require"), ("tls", "1")] {
        let url = format!("{}&{name}={value}", cluster.url());
        let error = one_line_error(binary(dir.path()).env("DATABASE_URL", url));
        assert!(error.contains(&format!("the option `{name}`")), "{error}");
    }
    let harmless = format!("{}&connect_timeout=10&sslmode=disable", cluster.url());
    assert_eq!(Server::with(&["--database-url", &harmless]).open("/").press("#invite").code, 200);
}

struct PgBouncer {
    url: String,
    process: Child,
}

impl PgBouncer {
    /// `rest` is its pool mode, and any further lines of settings.
    fn start(cluster: &Postgres, rest: &str) -> Self {
        let dir = cluster.dir().display();
        let settings = format!(
            "[databases]\npostgres = host={dir} user=test\n\
             [pgbouncer]\nunix_socket_dir = {dir}\nlisten_port = 6432\nauth_type = any\npool_mode = {rest}\n"
        );
        fs::write(cluster.dir().join("pgbouncer.ini"), settings).unwrap();
        let process = cluster.command("pgbouncer").args(["-q", "pgbouncer.ini"]).spawn().unwrap();
        let pooler = Self { url: cluster.url().replace(":5432", ":6432"), process };
        eventually("PgBouncer starts", || {
            UnixStream::connect(cluster.dir().join(".s.PGSQL.6432")).is_ok()
        });
        pooler
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn through_pgbouncer_in_session_mode_moves_reach_the_other_server() {
    let cluster = Postgres::alone(Vec::new());
    let pooler = PgBouncer::start(&cluster, "session");
    let host = Host::sharing(&pooler.url);
    let [mut x, o] = host.pair("");
    let mut events = Events::open(&o).unwrap();
    x.play("b2");
    events.reach(&x);
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn pgbouncer_in_transaction_mode_is_named_at_the_start() {
    let (cluster, dir) = (Postgres::alone(Vec::new()), tempfile::tempdir().unwrap());
    let pooler = PgBouncer::start(&cluster, "transaction");
    // The second start meets the connections that the first has left in the pooler.
    for _ in 0..2 {
        let error = one_line_error(binary(dir.path()).env("DATABASE_URL", &pooler.url));
        assert!(error.contains("transaction mode") && error.contains("direct URL"), "{error}");
    }
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn five_busy_servers_fit_pgbouncers_default_pool() {
    let cluster = Postgres::alone(Vec::new());
    let pooler = PgBouncer::start(&cluster, "session");
    let keep_busy = |_| {
        let server = Server::with(&["--database-url", &pooler.url]);
        let host = Host { server, second: None, cluster: None };
        let [mut x, o] = host.pair("");
        let mut events = Events::open(&o).unwrap();
        thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| assert_eq!(class(&host, &open_room(&host, "3x3"), 10).len(), 10));
            }
        });
        x.play("b2");
        events.reach(&x);
        (host, events)
    };
    for (host, _) in &Vec::from_iter((0..5).map(keep_busy)) {
        assert_eq!(host.server.open("/readyz").page.code, 200);
    }
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn too_many_connections_are_named() {
    let (cluster, dir) = (Postgres::alone(Vec::new()), tempfile::tempdir().unwrap());
    for (limit, named) in [
        ("max_client_conn = 1", "no more connections"),
        ("default_pool_size = 1", "pool is probably full"),
    ] {
        let pooler = PgBouncer::start(&cluster, &format!("session\n{limit}"));
        let error = one_line_error(binary(dir.path()).env("DATABASE_URL", &pooler.url));
        assert!(error.contains(named) && !error.contains("cannot be reached"), "{error}");
    }
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn with_no_visitors_the_database_is_left_alone_even_by_monitoring() {
    let cluster = Postgres::create();
    let (mut server, mut prometheus) = with_metrics_and(&["--database-url", &cluster.url()]);
    let mut inviter = server.open("/");
    inviter.press("#invite");
    let of_the_server = |figure: &str, condition: &str| {
        cluster.number(&format!(
            "SELECT {figure} FROM pg_stat_activity WHERE datname = current_database() \
             AND backend_type = 'client backend' AND query NOT LIKE '%pg_stat_activity%' AND {condition}"
        ))
    };
    let listeners = || of_the_server("count(*)", "query LIKE 'LISTEN%'");
    let events = Events::open(&inviter).unwrap();
    eventually("it listens", || listeners() == 1);
    drop(events);
    eventually("it stops listening", || listeners() == 0);
    assert!(prometheus.go("/metrics").html().contains("games{state=\"unfinished\"} 1"));

    let last_query = || {
        of_the_server(
            "max(extract(epoch FROM query_start) * 1e6)::bigint",
            "query NOT LIKE 'UNLISTEN%'",
        )
    };
    let before = last_query();
    for _ in 0..11 {
        server.skip(MINUTE);
        prometheus.go("/metrics");
        server.open("/healthz");
        thread::sleep(Duration::from_millis(50));
    }
    assert_eq!(last_query(), before);
}
