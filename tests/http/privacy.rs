//! Who else can read what the server stores, or what it sends to its database.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::Path,
    process::Command,
};

use crate::{
    backups::run_documented,
    command_line::one_line_error,
    deadline::output_of,
    online::{cluster::Postgres, host::Host},
    server::{Server, binary},
};

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().mode() & 0o777
}

#[track_caller]
pub fn assert_private(folder: &Path) {
    assert_eq!(mode(folder), 0o700);
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let modes: Vec<_> = files.map(|file| (mode(&file), file)).collect();
    assert!(modes.len() >= 3 && modes.iter().all(|(mode, _)| *mode == 0o600), "{modes:?}");
}

#[test]
fn the_data_folder_is_its_owners_alone_even_if_it_was_open() {
    let mut host = Host::sqlite();
    let [mut x, _] = host.pair("");
    let folder = host.server.dir.path().to_owned();
    assert_private(&folder);
    host.server.kill();
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
    for entry in folder.read_dir().unwrap() {
        fs::set_permissions(entry.unwrap().path(), Permissions::from_mode(0o644)).unwrap();
    }
    host.server.restart();
    x.play("b2");
    assert_private(&folder);
}

#[test]
fn in_a_folder_that_others_use_only_our_own_files_are_closed() {
    let server = Server::custom(&[], |_, folder| {
        fs::set_permissions(folder, Permissions::from_mode(0o755)).unwrap();
        fs::write(folder.join("notes"), "").unwrap();
        fs::set_permissions(folder.join("notes"), Permissions::from_mode(0o644)).unwrap();
    });
    server.open("/").press("#invite");
    let modes = ["", "notes", "games.sqlite", "games.sqlite-wal"]
        .map(|name| mode(&server.dir.path().join(name)));
    assert_eq!(modes, [0o755, 0o644, 0o600, 0o600]);
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn no_other_role_can_read_the_tables_unless_the_host_grants_it() {
    let (cluster, home) = (Postgres::create(), tempfile::tempdir().unwrap());
    let anon = format!("anon_{}", cluster.name);
    // As on Supabase.
    cluster.execute(&format!(
        "CREATE ROLE {anon}; ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO {anon}, PUBLIC"
    ));
    let readable = || {
        cluster.number(&format!(
            "SELECT count(*) FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace \
             AND has_table_privilege('{anon}', oid, 'SELECT, INSERT, UPDATE, DELETE')"
        ))
    };
    let mut server = Server::with(&["--database-url", &cluster.url()]);
    assert_eq!((server.open("/").press("#invite").code, readable()), (200, 0));

    for step in ["umask", "pg_restore"] {
        run_documented(step, server.dir.path(), home.path(), &cluster.url());
    }
    server.restart();
    assert_eq!(readable(), 0);

    cluster.execute(&format!("GRANT SELECT ON games TO {anon}"));
    server.restart();
    assert_eq!(readable(), 1);
}

/// Makes an authority, and a certificate for localhost that it has signed.
fn make_certificates(cluster: &Postgres, name: &str) -> String {
    let new = "openssl req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1";
    let script = format!(
        "umask 077; {new} -subj /CN={name} -keyout {name}.key -out {name}.crt; \
         {new} -subj /CN=localhost -CA {name}.crt -CAkey {name}.key -keyout data/server.key -out data/server.crt \
         -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE"
    );
    assert!(output_of(cluster.command("/bin/sh").args(["-ec", &script])).status.success());
    format!("{}/{name}.crt", cluster.dir().display())
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn tls_options_mean_what_they_mean_to_psql() {
    let (cluster, dir) = (Postgres::alone(Vec::new()), tempfile::tempdir().unwrap());
    let (wrong, right) =
        (make_certificates(&cluster, "wrong"), make_certificates(&cluster, "right"));
    let port = cluster.restart_with_tls();
    for (host, options, system_roots, is_trusted) in [
        ("localhost", "sslmode=require".to_owned(), &wrong, true),
        ("localhost", format!("sslmode=require&sslrootcert={wrong}"), &wrong, false),
        ("localhost", format!("sslmode=require&sslrootcert={wrong}"), &right, false),
        ("127.0.0.1", format!("sslmode=require&sslrootcert={right}"), &wrong, true),
        ("localhost", format!("sslmode=verify-full&sslrootcert={wrong}"), &right, false),
        ("localhost", format!("sslmode=verify-full&sslrootcert={right}"), &wrong, true),
        ("127.0.0.1", format!("sslmode=verify-full&sslrootcert={right}"), &wrong, false),
        ("localhost", "sslrootcert=system".to_owned(), &right, true),
        ("localhost", "sslrootcert=system".to_owned(), &wrong, false),
        ("127.0.0.1", "sslrootcert=system".to_owned(), &right, false),
    ] {
        let url = format!("postgres://test@{host}:{port}/postgres?{options}");
        let variables = [("DATABASE_URL", &url), ("SSL_CERT_FILE", system_roots)];
        // `system` came with version 16.
        if !options.contains("system") {
            let psql = output_of(Command::new("psql").args([&url, "-c", ""]).envs(variables));
            assert_eq!(psql.status.success(), is_trusted, "{url}");
        }
        if is_trusted {
            let server = Server::custom(&[], |command, _| {
                command.envs(variables);
            });
            assert_eq!(server.open("/").press("#invite").code, 200, "{url}");
        } else {
            let error = one_line_error(binary(dir.path()).envs(variables));
            assert!(
                error.contains("TLS failed") && error.contains("certificate"),
                "{url}: {error}"
            );
        }
    }
}

#[test]
fn a_tls_option_that_cannot_be_obeyed_is_refused_by_name() {
    let dir = tempfile::tempdir().unwrap();
    let url = |options: &str| {
        format!("postgres://localhost/games?host={}&{options}", dir.path().display())
    };
    for (options, variable, named) in [
        ("sslmode=allow", None, "sslmode=allow"),
        ("sslmode=verify-ca", None, "needs sslrootcert"),
        ("sslmode=require&sslrootcert=system", None, "needs sslmode=verify-full"),
        ("sslmode=require&sslrootcert=nowhere.crt", None, "nowhere.crt cannot be read"),
        ("sslrootcert=ca.crt", None, "would not be checked"),
        ("", Some(("PGSSLMODE", "verify_full")), "sslmode=verify_full"),
        ("", Some(("PGCHANNELBINDING", "require")), "PGCHANNELBINDING"),
    ] {
        let error =
            one_line_error(binary(dir.path()).env("DATABASE_URL", url(options)).envs(variable));
        assert!(error.contains(named), "{error}");
    }
}
