//! A network between a server and its database, which can be slow or go silent.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener},
    os::unix::net::UnixStream,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use super::cluster::Postgres;

pub struct Relay {
    pub url: String,
    /// A connection works only while this is what it was when the connection was made.
    silences: Arc<AtomicUsize>,
}

impl Relay {
    pub fn to(cluster: &Postgres, round_trip: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let (socket, silences) =
            (cluster.dir().join(".s.PGSQL.5432"), Arc::<AtomicUsize>::default());
        let shared = Arc::clone(&silences);
        thread::spawn(move || {
            for client in listener.incoming().map_while(Result::ok) {
                let Ok(database) = UnixStream::connect(&socket) else { return };
                client.set_nodelay(true).unwrap();
                let (silences, at_start) = (Arc::clone(&shared), shared.load(SeqCst));
                let is_alive = move || silences.load(SeqCst) == at_start;
                thread::spawn(move || {
                    thread::scope(|scope| {
                        scope.spawn(|| pass_on(&database, &client, round_trip / 2, &is_alive));
                        pass_on(&client, &database, round_trip / 2, &is_alive);
                        let _ = database.shutdown(Shutdown::Both);
                    });
                });
            }
        });
        Self {
            url: format!("postgres://test@{address}/{}?sslmode=disable", cluster.name),
            silences,
        }
    }

    /// The open connections lose whatever is sent, without closing. New ones work.
    pub fn go_silent(&self) {
        self.silences.fetch_add(1, SeqCst);
    }
}

fn pass_on(mut from: impl Read, mut to: impl Write, delay: Duration, is_alive: impl Fn() -> bool) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        thread::sleep(delay);
        if is_alive() && to.write_all(&buffer[..length]).is_err() {
            return;
        }
    }
}
