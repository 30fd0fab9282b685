//! Start-up: from the configuration to a listening server.

use std::{
    io::{self, Write},
    thread,
    time::Duration,
};

use actix_web::{App, HttpServer, cookie::Key, web::Data};

use super::{routes, site::Site, visit};
use crate::{
    config::Config,
    engine::{self, Pool},
    key::{self, KeyError},
};

#[derive(Debug, thiserror::Error)]
enum StartError {
    #[error("this system has no data folder: choose one with --data-dir")]
    NoDataDir,
    #[error(transparent)]
    Key(#[from] KeyError),
    #[error("port {0} is already in use: choose another with --port")]
    BusyPort(u16),
    #[error("cannot listen on {0}: {1}")]
    Listen(String, io::Error),
}

/// Serves the site until the process is told to stop.
pub async fn serve(config: Config) -> Result<(), Box<dyn std::error::Error>> {
    let data_dir = config.data_dir().ok_or(StartError::NoDataDir)?;
    let key = Key::derive_from(&key::load(&data_dir).map_err(StartError::Key)?);
    let site = Data::new(Site::new(config.public_url));
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let pool = Data::new(Pool::start(cores, Duration::from_millis(config.think_ms))?);
    engine::warm_up();

    let server = HttpServer::new(move || {
        App::new()
            .app_data(site.clone())
            .app_data(pool.clone())
            .configure(|app| routes::mount(app, &site))
            .wrap(visit::sessions(key.clone(), &site))
    })
    .tcp_nodelay(true)
    .bind((config.host.trim_matches(['[', ']']), config.port))
    .map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => StartError::BusyPort(config.port),
        _ => StartError::Listen(format!("{}:{}", config.host, config.port), error),
    })?;

    let address = server.addrs()[0];
    let running = server.run();
    // Nobody may be reading, and that is no reason to stop serving.
    let _ = writeln!(io::stdout(), "Listening on http://{address}");
    Ok(running.await?)
}
