//! From the configuration to a listening server, and its clean stop.

use std::{
    error::Error,
    io::{self, Write},
    sync::Arc,
    thread,
    time::Duration,
};

use actix_web::{App, HttpServer, cookie::Key, dev::Service, middleware::from_fn, web::Data};
use tokio_util::sync::CancellationToken;

use super::{limits::Limits, middleware, routes, session, site::Site, state::State, urls::Urls};
use crate::{
    config::Config,
    engine::{self, Pool},
    key,
    store::Store,
};

/// Seconds that requests under way get to finish once the server is told to stop.
const GRACE: u64 = 3;

#[derive(Debug, thiserror::Error)]
enum StartError {
    #[error("port {0} is already in use: choose another with --port")]
    BusyPort(u16),
    #[error("cannot listen on {0}: {1}")]
    Listen(String, io::Error),
}

/// Serves the site until the process is told to stop.
pub async fn serve(config: Config) -> Result<(), Box<dyn Error>> {
    let data_dir = config.data_dir();
    let secret = key::load(&data_dir)?;
    let key = Key::derive_from(&secret.bytes);
    let store = match config.database_url.as_deref().filter(|url| !url.is_empty()) {
        Some(url) => Store::postgres(url).await?,
        None => Store::sqlite(&data_dir).await?,
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let site = Site::new(config.public_url);
    let state = Data::new(State {
        urls: Urls::under(site.prefix()),
        site,
        pool: Pool::start(cores, Duration::from_millis(config.think_ms))?,
        notebook: Arc::default(),
        store: store.clone(),
        limits: Arc::new(Limits::new(config.trust_proxy)),
        stopping: CancellationToken::new(),
    });
    engine::warm_up();
    // Each stream is an open file, and the usual limit is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(65_536) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }

    let (signal, stopping) = (stop_signal()?, state.stopping.clone());
    let server = HttpServer::new(move || {
        App::new()
            .app_data(state.clone())
            .configure(|app| routes::mount(app, &state.site))
            .wrap(from_fn(middleware::answer))
            .wrap(session::middleware(key.clone(), &state.site))
            .wrap_fn(|mut request, app| {
                session::mend_cookies(&mut request);
                app.call(request)
            })
    })
    .tcp_nodelay(true)
    // Notices a visitor who has left, and so frees their stream or search.
    .h1_allow_half_closed(false)
    .client_disconnect_timeout(Duration::from_secs(1))
    .shutdown_timeout(GRACE)
    .shutdown_signal(async move {
        signal.await;
        tracing::info!("stopping");
        stopping.cancel();
    })
    .bind((config.host.trim_matches(['[', ']']), config.port))
    .map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => StartError::BusyPort(config.port),
        _ => StartError::Listen(format!("{}:{}", config.host, config.port), error),
    })?;

    let address = server.addrs()[0];
    let running = server.run();
    // Nobody may be reading, and that is no reason to stop serving.
    let _ = writeln!(io::stdout(), "Listening on http://{address}");
    tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), cores, "serving");
    if secret.is_new {
        tracing::info!(folder = %data_dir.display(), "made a new signing key: any earlier cookies are void");
    }
    running.await?;
    store.close().await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
