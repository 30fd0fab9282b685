//! From the configuration to a listening server, and its clean stop.

use std::{
    error::Error,
    io::{self, Write},
    sync::Arc,
    thread,
    time::Duration,
};

use actix_web::{
    App,
    cookie::Key,
    middleware::from_fn,
    web::{Data, ServiceConfig},
};
use futures_util::future::LocalBoxFuture;
use tokio_util::sync::CancellationToken;

use super::{
    http::{
        State,
        client_ip::ClientIp,
        connections::{self, Capacity, Listeners},
        cookie_name, health_check,
        limits::{Limits, PerIp},
        public_url::PublicUrl,
        session,
    },
    middleware,
    preview::PictureCache,
    routes,
    urls::Urls,
};
use crate::{
    clock::Clock,
    config::Config,
    data_folder,
    engine::{self, EnginePool},
    key::{self, Secret},
    store::{self, Location, Store},
};

const METRICS_CAPACITY: Capacity =
    Capacity { workers: 1, connections: 16, keep_alive: Duration::from_secs(5) };

/// Serves the site until the process is told to stop, or with `--check-health` asks one that does.
pub async fn serve(config: Config) -> Result<(), Box<dyn Error>> {
    boxed_run(config).await
}

/// An `async fn` is compiled in the crate that awaits it. This keeps the server's code in the
/// library, where it compiles in parallel with the rest.
#[inline(never)]
fn boxed_run(config: Config) -> LocalBoxFuture<'static, Result<(), Box<dyn Error>>> {
    Box::pin(run(config))
}

async fn run(config: Config) -> Result<(), Box<dyn Error>> {
    if config.check_health {
        return health_check::run(&config);
    }
    if let Some((url, setting)) = config.postgres() {
        store::choose_tls_roots(url, setting)?;
    }
    data_folder::survive_file_size_limit()?;
    let listeners = Listeners::bind(config.listen_address(), "--port")?;
    let bind_metrics = |(host, port): &(String, u16)| Listeners::bind((host, *port), "--metrics");
    let metrics_listeners = config.metrics.as_ref().map(bind_metrics).transpose()?;
    let address = listeners.address()?;
    let secret = key::load(&config.data_dir())?;
    let state = Data::new(open_state(&config, &secret).await?);
    engine::warm_up();

    let key = Key::derive_from(&secret.bytes);
    let pictures = Data::new(PictureCache::default());
    let app_with = |routes: fn(&mut ServiceConfig)| {
        let (state, key, pictures) = (state.clone(), key.clone(), pictures.clone());
        move || {
            let own_key = key.clone();
            App::new()
                .app_data(state.clone())
                .app_data(pictures.clone())
                .configure(routes)
                .default_service(routes::not_found())
                .wrap(from_fn(middleware::answer))
                .wrap(session::middleware(key.clone(), &state.public_url))
                .wrap_fn(move |request, app| cookie_name::choose(&own_key, request, app))
        }
    };
    let stopped = || state.stopping.clone().cancelled_owned();
    let capacity = Capacity {
        workers: cores(),
        connections: connections::room_for_connections(&config),
        keep_alive: Duration::from_secs(config.keep_alive.into()),
    };
    let running = listeners.serve(capacity, app_with(routes::site), stopped())?;
    if let Some(listeners) = metrics_listeners {
        tracing::info!(address = %listeners.address()?, "serving /metrics");
        tokio::spawn(listeners.serve(METRICS_CAPACITY, app_with(routes::metrics), stopped())?);
    }
    let (signal, stopping) = (stop_signal()?, state.stopping.clone());
    tokio::spawn(async move {
        signal.await;
        tracing::info!("stopping");
        stopping.cancel();
    });

    // Nobody may be reading, and that is no reason to stop serving.
    let _ = writeln!(io::stdout(), "Listening on http://{address}");
    tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), cores = cores(), "serving");
    if secret.is_new {
        let folder = config.data_dir();
        tracing::info!(folder = %folder.display(), "made a new signing key: earlier cookies need the old one");
    }
    running.await?;
    state.store.close().await;
    Ok(())
}

async fn open_state(config: &Config, secret: &Secret) -> Result<State, Box<dyn Error>> {
    let data_dir = config.data_dir();
    let location = match config.postgres() {
        Some((url, setting)) => Location::Postgres { url, setting },
        None => Location::Sqlite { data_dir: &data_dir },
    };
    let clock = config.test_clock.map_or_else(Clock::default, Clock::controlled_by_stdin);
    let public_url = PublicUrl::new(config.public_url.clone());
    let per_ip = PerIp::for_visitors(config.visitors_per_ip);
    let limits =
        Limits::new(ClientIp::behind(config.proxies()), per_ip, config.max_streams as usize);
    Ok(State {
        store: Store::open(location, secret.fingerprint(), clock.clone()).await?,
        urls: Urls::under(public_url.prefix()),
        link_key: secret.link_key(),
        public_url,
        clock,
        pool: EnginePool::start(cores(), per_ip.searches, Duration::from_millis(config.think_ms))?,
        search_cache: Arc::default(),
        limits: Arc::new(limits),
        has_metrics: config.metrics.is_some(),
        stopping: CancellationToken::new(),
    })
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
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
