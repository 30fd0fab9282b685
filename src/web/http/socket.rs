//! A socket that bounds the memory of connections, for which actix-web has no settings.
//!
//! It lets only a few large requests in at once, since actix-web holds up to 128 KB of unfinished headers
//! for each connection. And in a rush, as after a restart, new connections are served a few at a time.

use std::{
    cell::Cell,
    io,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, ready},
    time::Duration,
};

use actix_web::HttpRequest;
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    sync::{Semaphore, SemaphorePermit, oneshot},
    time::timeout,
};

use crate::failures::Failure;

/// What fits the buffer that every connection has anyway.
const SMALL_REQUEST: usize = 8192;
static LARGE_REQUESTS: Semaphore = Semaphore::const_new(128);

static FIRST_REQUESTS: Semaphore = Semaphore::const_new(128);
/// A first request that takes longer is waiting for something, and lets the next connection in.
const FIRST_REQUEST_TIME: Duration = Duration::from_millis(100);
const FIRST_BYTE_TIMEOUT: Duration = Duration::from_secs(5);

pub struct LimitedSocket {
    socket: TcpStream,
    pub info: Rc<ConnectionInfo>,
    /// Bytes read since the last were written.
    unanswered: usize,
    /// Kept to the end, as the larger buffer is.
    permit: Option<SemaphorePermit<'static>>,
    /// Dropped at the first write, which lets the next connection in.
    first_request: Option<oneshot::Sender<()>>,
    /// Its worker counts the copies of this, to know how many connections are open.
    _place: Rc<()>,
}

/// Reasons to close a connection after its reply.
#[derive(Default)]
pub struct ConnectionInfo {
    pub has_large_buffer: Cell<bool>,
    pub came_in_rush: bool,
}

impl ConnectionInfo {
    pub fn of(request: &HttpRequest) -> &Self {
        request.conn_data::<Rc<Self>>().expect("each connection is given one")
    }
}

impl LimitedSocket {
    /// Waits for the first request to begin, and then for its turn.
    pub async fn admit(socket: TcpStream, place: Rc<()>) -> io::Result<Self> {
        let readable = timeout(FIRST_BYTE_TIMEOUT, socket.readable()).await;
        readable.inspect_err(|_| Failure::UnusedConnection.report())??;
        let came_in_rush = FIRST_REQUESTS.available_permits() == 0;
        let turn = FIRST_REQUESTS.acquire().await;
        let (first_request, answered) = oneshot::channel();
        tokio::spawn(async move {
            let _ = timeout(FIRST_REQUEST_TIME, answered).await;
            drop(turn);
        });
        let info = Rc::new(ConnectionInfo { came_in_rush, ..ConnectionInfo::default() });
        Ok(Self {
            socket,
            info,
            unanswered: 0,
            permit: None,
            first_request: Some(first_request),
            _place: place,
        })
    }
}

impl AsyncRead for LimitedSocket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.socket).poll_read(task, buffer))?;
        self.unanswered = self.unanswered.saturating_add(buffer.filled().len() - before);
        if self.unanswered > SMALL_REQUEST && self.permit.is_none() {
            let permit =
                LARGE_REQUESTS.try_acquire().inspect_err(|_| Failure::LargeRequestsFull.report());
            self.permit = Some(permit.map_err(io::Error::other)?);
            self.info.has_large_buffer.set(true);
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for LimitedSocket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        // actix-web answers slow headers itself, so they can be seen only here.
        if bytes.starts_with(b"HTTP/1.1 408") {
            Failure::SlowRequest.report();
        }
        (self.unanswered, self.first_request) = (0, None);
        Pin::new(&mut self.socket).poll_write(task, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(task)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(task)
    }
}
