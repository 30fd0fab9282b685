//! Gives PostgreSQL's TLS options the meaning that they have in libpq, where sqlx's differs.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

/// libpq obeys these, and sqlx would connect without what they ask for.
const UNSUPPORTED_VARIABLES: [&str; 5] =
    ["PGCHANNELBINDING", "PGREQUIRESSL", "PGSSLCRL", "PGSSLCRLDIR", "PGSSLMINPROTOCOLVERSION"];

pub struct Tls {
    mode: PgSslMode,
    /// The only authorities to trust. None stands for the system's.
    roots: Option<PathBuf>,
}

impl Tls {
    /// An error names the option, and says what to write.
    pub fn of(url: &Url) -> Result<Self, String> {
        if let Some(name) = UNSUPPORTED_VARIABLES.into_iter().find(|name| variable(name).is_some())
        {
            return Err(format!(
                "the variable {name} would be ignored: unset it (for TLS, use sslmode=verify-full)"
            ));
        }
        let option = |names: &[&str], fallback: &str| -> Option<String> {
            let given = url.query_pairs().filter(|(name, _)| names.contains(&&**name)).last();
            given
                .map(|(_, value)| value.into_owned())
                .filter(|value| !value.is_empty())
                .or_else(|| variable(fallback))
        };
        let mode = option(&["sslmode", "ssl-mode"], "PGSSLMODE");
        let roots = option(&["sslrootcert", "ssl-root-cert", "ssl-ca"], "PGSSLROOTCERT");
        let own_roots = env::home_dir()
            .map(|home| home.join(".postgresql/root.crt"))
            .filter(|file| file.exists());
        let file = roots.as_ref().map(PathBuf::from).or(own_roots);
        let (mode, roots) = match (mode.as_deref(), roots.as_deref(), file) {
            (None | Some("verify-full"), Some("system"), _) => (PgSslMode::VerifyFull, None),
            (_, Some("system"), _) => {
                return Err("sslrootcert=system needs sslmode=verify-full".into());
            }
            (Some("disable"), ..) => (PgSslMode::Disable, None),
            (None | Some("prefer"), None, _) => (PgSslMode::Prefer, None),
            (None | Some("prefer"), Some(_), _) => {
                return Err("sslrootcert would not be checked: add sslmode=verify-full".into());
            }
            (Some("require"), _, None) => (PgSslMode::Require, None),
            (Some("require" | "verify-ca"), _, Some(file)) => (PgSslMode::VerifyCa, Some(file)),
            (Some("verify-ca"), _, None) => {
                return Err(
                    "sslmode=verify-ca needs sslrootcert; or use sslmode=verify-full".into()
                );
            }
            (Some("verify-full"), _, file) => (PgSslMode::VerifyFull, file),
            (Some(other), ..) => {
                return Err(format!(
                    "sslmode={other} is not supported: use disable, prefer, require, verify-ca or verify-full"
                ));
            }
        };
        if let Some(file) = &roots {
            fs::read(file).map_err(|error| {
                format!("sslrootcert={} cannot be read: {error}", file.display())
            })?;
        }
        Ok(Self { mode, roots })
    }

    pub fn apply(&self, options: PgConnectOptions) -> PgConnectOptions {
        match &self.roots {
            Some(file) => options.ssl_mode(self.mode).ssl_root_cert(file),
            None => options.ssl_mode(self.mode).ssl_root_cert_from_pem(Vec::new()),
        }
    }

    /// sqlx always trusts the system's authorities too, so that anybody's certificate would pass `verify-ca`.
    /// Only a variable can replace those, and a running program cannot safely set one. So it starts itself again.
    pub fn distrust_other_roots(&self) -> Result<(), String> {
        let is_only_source = |file: &Path| {
            env::var_os("SSL_CERT_FILE").is_some_and(|set| set == file)
                && env::var_os("SSL_CERT_DIR").is_none()
        };
        let Some(file) = self.roots.as_deref().filter(|file| !is_only_source(file)) else {
            return Ok(());
        };
        let failure = match env::current_exe() {
            Ok(program) => {
                let mut again = Command::new(program);
                again
                    .args(env::args_os().skip(1))
                    .env("SSL_CERT_FILE", file)
                    .env_remove("SSL_CERT_DIR");
                replace_this_process(again)
            }
            Err(error) => error,
        };
        Err(format!(
            "sslrootcert needs SSL_CERT_FILE to name the same file, and no SSL_CERT_DIR ({failure})"
        ))
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

#[cfg(unix)]
fn replace_this_process(mut command: Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(&mut command)
}

#[cfg(not(unix))]
fn replace_this_process(_: Command) -> io::Error {
    io::ErrorKind::Unsupported.into()
}
