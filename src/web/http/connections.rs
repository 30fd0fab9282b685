//! Accepts connections. It stands in for actix-web's `HttpServer`, which cannot take a `LimitedSocket`.

use std::{
    io,
    net::{SocketAddr, TcpListener, ToSocketAddrs},
    rc::Rc,
    time::Duration,
};

use actix_http::{HttpService, Protocol};
use actix_server::Server;
use actix_service::{ServiceFactory, ServiceFactoryExt, fn_service, map_config};
use actix_web::{
    App, Error,
    dev::{AppConfig, ServiceRequest, ServiceResponse},
};
use tokio::net::{TcpSocket, TcpStream};

use super::socket::LimitedSocket;
use crate::{config::Config, failures::Failure};

/// Seconds that requests under way get to finish once the server is told to stop.
const GRACE: u64 = 3;
/// Connections that the system keeps until they are accepted.
const BACKLOG: u32 = 4096;
/// Files that the server needs besides its connections.
const OTHER_FILES: u64 = 64;

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error("port {0} is already in use: choose another with {1}")]
    BusyPort(u16, &'static str),
    #[error("cannot listen on {0}: {1}")]
    Other(String, io::Error),
}

pub struct Capacity {
    pub workers: usize,
    pub connections: usize,
    pub keep_alive: Duration,
}

/// One for each address that the host name has.
pub struct Listeners(Vec<TcpListener>);

impl Listeners {
    /// `flag` is the one that sets this port.
    pub fn bind((host, port): (&str, u16), flag: &'static str) -> Result<Self, ListenError> {
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => ListenError::BusyPort(port, flag),
            _ => ListenError::Other(format!("{host}:{port}"), error),
        };
        let (mut listeners, mut failure) = (Vec::new(), io::ErrorKind::AddrNotAvailable.into());
        for address in (host, port).to_socket_addrs().map_err(failed)? {
            match listen(address) {
                Ok(listener) => listeners.push(listener),
                Err(error) => failure = error,
            }
        }
        if listeners.is_empty() { Err(failed(failure)) } else { Ok(Self(listeners)) }
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.0[0].local_addr()
    }

    pub fn serve<Routes>(
        self,
        Capacity { workers, connections, keep_alive }: Capacity,
        app: impl Fn() -> App<Routes> + Clone + Send + 'static,
        stop: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<Server>
    where
        Routes: ServiceFactory<
                ServiceRequest,
                Config = (),
                Response = ServiceResponse,
                Error = Error,
                InitError = (),
            > + 'static,
    {
        let per_worker = connections.div_ceil(workers);
        let mut server = Server::build()
            .workers(workers)
            .max_concurrent_connections(per_worker)
            .shutdown_timeout(GRACE)
            .shutdown_signal(stop);
        for listener in self.0 {
            let (app, stopping) = (app.clone(), server.graceful_shutdown_signal());
            server = server.listen("site", listener, move || {
                let stopping = stopping.clone();
                let http = HttpService::build()
                    .keep_alive(keep_alive)
                    // Notices a visitor who has left, and so frees their stream or search.
                    .h1_allow_half_closed(false)
                    .client_disconnect_timeout(Duration::from_secs(1))
                    // Closes idle connections at once, so that stopping does not wait for them.
                    .graceful_shutdown_signal(move || {
                        let stopping = stopping.clone();
                        async move { stopping.notified().await }
                    })
                    .on_connect_ext(|socket: &LimitedSocket, data| {
                        drop(data.insert(Rc::clone(&socket.info)))
                    })
                    .finish(map_config(app(), |()| AppConfig::default()));
                let places = Rc::new(());
                fn_service(move |socket: TcpStream| {
                    if Rc::strong_count(&places) >= per_worker {
                        Failure::ConnectionsFull.report();
                    }
                    let place = Rc::clone(&places);
                    async {
                        socket.set_nodelay(true)?;
                        let peer = socket.peer_addr().ok();
                        Ok((LimitedSocket::admit(socket, place).await?, Protocol::Http1, peer))
                    }
                })
                .and_then(http)
            })?;
        }
        Ok(server.run())
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a server start straight after another. On Windows it would let two share the port.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)?.into_std()
}

/// Each connection is an open file, and the usual limit is 1,024.
pub fn room_for_connections(config: &Config) -> usize {
    let wanted = config.max_connections();
    let files = rlimit::increase_nofile_limit(wanted as u64 + OTHER_FILES).unwrap_or(u64::MAX);
    let room = wanted.min(files.saturating_sub(OTHER_FILES).max(1) as usize);
    if room < wanted.min(config.max_streams as usize) {
        tracing::warn!(room, "the limit on open files leaves too little room for --max-streams");
    }
    room
}
