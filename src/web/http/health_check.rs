//! `--check-health`, for a container that has no other HTTP client.

use std::{
    error::Error,
    io::{self, Read, Write},
    net::TcpStream,
    time::Duration,
};

use crate::config::Config;

const TIMEOUT: Duration = Duration::from_secs(4);

pub fn run(config: &Config) -> Result<(), Box<dyn Error>> {
    let why = match status(config.listen_address()) {
        Ok(status) if status.ends_with(b" 200") => return Ok(()),
        Ok(status) => status.escape_ascii().to_string(),
        Err(error) => error.to_string(),
    };
    Err(format!("no healthy server at {}:{}: {why}", config.host, config.port).into())
}

/// The start of the answer, such as `HTTP/1.0 200`.
fn status(address: (&str, u16)) -> io::Result<[u8; 12]> {
    let mut socket = TcpStream::connect(address)?;
    socket.set_read_timeout(Some(TIMEOUT))?;
    socket.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut status = [0; 12];
    socket.read_exact(&mut status)?;
    Ok(status)
}
