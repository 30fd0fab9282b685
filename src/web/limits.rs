//! How much of the server one request, or one address, may take.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use actix_web::HttpRequest;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{addresses::Addresses, guesses::Guesses, problem::Problem};

pub const ADDRESS_BYTES: usize = 8192;
pub const HEADER_BYTES: usize = 32_768;
pub const FORM_BYTES: usize = 4096;
/// New games that an address may make at once, and then in each minute.
pub const GAMES_AT_ONCE: NonZeroU32 = NonZeroU32::new(200).unwrap();
pub const GAMES_A_MINUTE: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// Event streams and waits that may be open.
pub const STREAMS_AN_ADDRESS: usize = 400;
/// Streams that may be reading their match before they answer.
const STREAMS_READING: usize = 32;

pub fn check_size(request: &HttpRequest) -> Result<(), Problem> {
    if request.path().len() + request.query_string().len() > ADDRESS_BYTES {
        return Err(Problem::LongAddress);
    }
    let headers: usize =
        request.headers().iter().map(|(name, value)| name.as_str().len() + value.len()).sum();
    if headers > HEADER_BYTES { Err(Problem::LargeHeaders) } else { Ok(()) }
}

#[derive(Default)]
struct Streams {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

pub struct Limits {
    pub addresses: Addresses,
    pub guesses: Guesses,
    games: DefaultKeyedRateLimiter<IpAddr>,
    max_streams: usize,
    streams: Mutex<Streams>,
    reading: Semaphore,
}

impl Limits {
    pub fn new(addresses: Addresses, max_streams: usize) -> Self {
        let games =
            RateLimiter::keyed(Quota::per_minute(GAMES_A_MINUTE).allow_burst(GAMES_AT_ONCE));
        let reading = Semaphore::new(STREAMS_READING);
        Self {
            addresses,
            guesses: Guesses::default(),
            games,
            max_streams,
            streams: Mutex::default(),
            reading,
        }
    }

    pub fn allow_game(&self, request: &HttpRequest) -> Result<(), Problem> {
        // Forgets idle addresses now and then, so that memory stays flat.
        if fastrand::u8(..) == 0 {
            self.games.retain_recent();
        }
        self.games.check_key(&self.addresses.of(request)).map_err(|_| Problem::TooManyGames)
    }

    pub fn allow_stream(self: Arc<Self>, request: &HttpRequest) -> Result<StreamPermit, Problem> {
        let address = self.addresses.of(request);
        let mut streams = self.streams();
        if streams.all >= self.max_streams {
            return Err(Problem::ServerFull);
        }
        let held = streams.by_address.entry(address).or_default();
        if *held >= STREAMS_AN_ADDRESS {
            return Err(Problem::TooManyStreams);
        }
        *held += 1;
        streams.all += 1;
        drop(streams);
        Ok(StreamPermit { limits: self, address })
    }

    pub fn allow_stream_to_read(&self) -> Option<SemaphorePermit<'_>> {
        self.reading.try_acquire().ok()
    }

    fn streams(&self) -> MutexGuard<'_, Streams> {
        self.streams.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Holds a place among the open streams until it is dropped.
pub struct StreamPermit {
    limits: Arc<Limits>,
    address: IpAddr,
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        let mut streams = self.limits.streams();
        streams.all -= 1;
        match streams.by_address.get_mut(&self.address) {
            Some(held @ 2..) => *held -= 1,
            _ => drop(streams.by_address.remove(&self.address)),
        }
    }
}
