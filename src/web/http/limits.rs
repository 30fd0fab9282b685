//! How much of the server one request, or one IP address, may take.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use actix_web::HttpRequest;

use super::{Problem, State, allowance::Allowance, client_ip::ClientIp};
use crate::failures::Failure;

pub const MAX_URL_BYTES: usize = 8192;
pub const MAX_HEADER_BYTES: usize = 32_768;
pub const MAX_FORM_BYTES: usize = 4096;
/// How long it takes until an IP address may again start as many games, or try as many wrong codes, as at first.
const GAMES_RESTORED_MINUTES: u32 = 10;
const WRONG_CODES_RESTORED_MINUTES: u32 = 20;

/// What one IP address may take. All of it grows with the visitors who share the address.
#[derive(Clone, Copy)]
pub struct PerIp {
    games: u32,
    /// Event streams and long polls.
    streams: usize,
    /// Of each kind, waiting or running.
    pub searches: usize,
    pub wrong_codes: u32,
}

impl PerIp {
    pub fn for_visitors(visitors: u32) -> Self {
        Self {
            games: visitors,
            streams: 2 * visitors as usize,
            searches: visitors as usize,
            wrong_codes: visitors,
        }
    }
}

pub fn check_size(request: &HttpRequest) -> Result<(), Problem> {
    if request.path().len() + request.query_string().len() > MAX_URL_BYTES {
        return Err(Problem::LongUrl);
    }
    let headers: usize =
        request.headers().iter().map(|(name, value)| name.as_str().len() + value.len()).sum();
    if headers > MAX_HEADER_BYTES { Err(Problem::LargeHeaders) } else { Ok(()) }
}

#[derive(Default)]
struct Streams {
    all: usize,
    by_ip: HashMap<IpAddr, usize>,
}

pub struct Limits {
    pub client_ip: ClientIp,
    pub per_ip: PerIp,
    games: Allowance,
    /// Only wrong room codes count, so a class that has its code never notices.
    pub wrong_codes: Allowance,
    max_streams: usize,
    streams: Mutex<Streams>,
}

impl Limits {
    pub fn new(client_ip: ClientIp, per_ip: PerIp, max_streams: usize) -> Self {
        let minutes = |count: u32| Duration::from_secs(60) * count;
        Self {
            games: Allowance::new(per_ip.games, minutes(GAMES_RESTORED_MINUTES)),
            wrong_codes: Allowance::new(per_ip.wrong_codes, minutes(WRONG_CODES_RESTORED_MINUTES)),
            streams: Mutex::default(),
            client_ip,
            per_ip,
            max_streams,
        }
    }

    pub fn allow_game(&self, request: &HttpRequest) -> Result<(), Problem> {
        let (ip, now) = (self.client_ip.of(request), State::of(request).clock.instant());
        if self.games.is_spent(ip, now) {
            Failure::GamesLimit.report();
            let limit = self.per_ip.games as usize;
            return Err(Problem::TooManyGames {
                limit,
                per_minute: limit / GAMES_RESTORED_MINUTES as usize,
            });
        }
        self.games.spend(ip, now);
        Ok(())
    }

    pub fn allow_stream(self: Arc<Self>, request: &HttpRequest) -> Result<StreamPermit, Problem> {
        let ip = self.client_ip.of(request);
        let mut streams = self.streams();
        if streams.all >= self.max_streams {
            Failure::StreamsFull.report();
            return Err(Problem::ServerFull);
        }
        let held = streams.by_ip.entry(ip).or_default();
        if *held >= self.per_ip.streams {
            Failure::StreamsLimit.report();
            return Err(Problem::TooManyStreams { limit: self.per_ip.streams });
        }
        *held += 1;
        streams.all += 1;
        drop(streams);
        Ok(StreamPermit { limits: self, ip })
    }

    pub fn open_streams(&self) -> usize {
        self.streams().all
    }

    fn streams(&self) -> MutexGuard<'_, Streams> {
        crate::mutex::lock(&self.streams)
    }
}

/// Holds a place among the open streams until it is dropped.
pub struct StreamPermit {
    limits: Arc<Limits>,
    ip: IpAddr,
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        let mut streams = self.limits.streams();
        streams.all -= 1;
        match streams.by_ip.get_mut(&self.ip) {
            Some(held @ 2..) => *held -= 1,
            _ => drop(streams.by_ip.remove(&self.ip)),
        }
    }
}
