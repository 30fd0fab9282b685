//! How much of the server one request, or one IP address, may take.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use actix_web::HttpRequest;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{Problem, client_ip::ClientIp};

pub const MAX_URL_BYTES: usize = 8192;
pub const MAX_HEADER_BYTES: usize = 32_768;
pub const MAX_FORM_BYTES: usize = 4096;

/// What one IP address may take. All of it grows with the visitors who share the address.
#[derive(Clone, Copy)]
pub struct PerIp {
    /// New games at once, and then in each minute.
    games: NonZeroU32,
    games_per_minute: NonZeroU32,
    /// Event streams and long polls.
    streams: usize,
    /// Of each kind, waiting or running.
    pub searches: usize,
    pub wrong_codes: u32,
}

impl PerIp {
    pub fn for_visitors(visitors: u32) -> Self {
        let at_least_one = |count: u32| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        Self {
            games: at_least_one(visitors),
            games_per_minute: at_least_one(visitors / 10),
            streams: 2 * visitors as usize,
            searches: 2 * visitors as usize / 5,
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
    games: DefaultKeyedRateLimiter<IpAddr>,
    max_streams: usize,
    streams: Mutex<Streams>,
}

impl Limits {
    pub fn new(client_ip: ClientIp, per_ip: PerIp, max_streams: usize) -> Self {
        let games = RateLimiter::keyed(
            Quota::per_minute(per_ip.games_per_minute).allow_burst(per_ip.games),
        );
        Self { client_ip, per_ip, games, max_streams, streams: Mutex::default() }
    }

    pub fn allow_game(&self, request: &HttpRequest) -> Result<(), Problem> {
        // Forgets idle IP addresses now and then, so that memory stays flat.
        if fastrand::u8(..) == 0 {
            self.games.retain_recent();
        }
        self.games.check_key(&self.client_ip.of(request)).map_err(|_| Problem::TooManyGames {
            limit: self.per_ip.games.get() as usize,
            per_minute: self.per_ip.games_per_minute.get() as usize,
        })
    }

    pub fn allow_stream(self: Arc<Self>, request: &HttpRequest) -> Result<StreamPermit, Problem> {
        let ip = self.client_ip.of(request);
        let mut streams = self.streams();
        if streams.all >= self.max_streams {
            return Err(Problem::ServerFull);
        }
        let held = streams.by_ip.entry(ip).or_default();
        if *held >= self.per_ip.streams {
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
        self.streams.lock().unwrap_or_else(PoisonError::into_inner)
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
