//! A socket that lets only a few large requests in at once. actix-web holds up to 128 KB of
//! unfinished headers for each connection, and has no setting for that.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, ready},
};

use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    sync::{Semaphore, SemaphorePermit},
};

/// What fits the buffer that every connection has anyway.
const SMALL_REQUEST: usize = 8192;
static LARGE_REQUESTS: Semaphore = Semaphore::const_new(128);

pub struct LimitedSocket {
    socket: TcpStream,
    /// Bytes read since the last were written.
    unanswered: usize,
    /// Kept to the end, as the larger buffer is.
    permit: Option<SemaphorePermit<'static>>,
}

impl LimitedSocket {
    pub fn new(socket: TcpStream) -> Self {
        Self { socket, unanswered: 0, permit: None }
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
            self.permit = Some(LARGE_REQUESTS.try_acquire().map_err(io::Error::other)?);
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
        self.unanswered = 0;
        Pin::new(&mut self.socket).poll_write(task, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(task)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(task)
    }
}
