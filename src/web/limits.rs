//! How much of the server one request, or one address, may take.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use actix_web::HttpRequest;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::problem::Problem;

pub const ADDRESS_BYTES: usize = 8192;
pub const HEADER_BYTES: usize = 32_768;
pub const FORM_BYTES: usize = 4096;
/// New games that an address may make at once, and then in each minute.
pub const GAMES_AT_ONCE: NonZeroU32 = NonZeroU32::new(200).unwrap();
pub const GAMES_A_MINUTE: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// Event streams and waits that may be open.
pub const STREAMS_AN_ADDRESS: usize = 400;
const STREAMS_IN_ALL: usize = 10_000;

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
    trust_proxy: bool,
    games: DefaultKeyedRateLimiter<IpAddr>,
    streams: Mutex<Streams>,
}

impl Limits {
    pub fn new(trust_proxy: bool) -> Self {
        let games =
            RateLimiter::keyed(Quota::per_minute(GAMES_A_MINUTE).allow_burst(GAMES_AT_ONCE));
        Self { trust_proxy, games, streams: Mutex::default() }
    }

    pub fn allow_game(&self, request: &HttpRequest) -> Result<(), Problem> {
        // Forgets idle addresses now and then, so that memory stays flat.
        if fastrand::u8(..) == 0 {
            self.games.retain_recent();
        }
        self.games.check_key(&self.address(request)).map_err(|_| Problem::TooManyGames)
    }

    pub fn allow_stream(self: Arc<Self>, request: &HttpRequest) -> Result<StreamPermit, Problem> {
        let address = self.address(request);
        let mut streams = self.streams();
        if streams.all >= STREAMS_IN_ALL {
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

    fn streams(&self) -> MutexGuard<'_, Streams> {
        self.streams.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn address(&self, request: &HttpRequest) -> IpAddr {
        // Only the last entry is the proxy's own word. The client can write the others.
        let forwarded = || -> Option<IpAddr> {
            let last = request
                .headers()
                .get_all("x-forwarded-for")
                .last()?
                .to_str()
                .ok()?
                .rsplit(',')
                .next()?
                .trim();
            last.parse().ok().or_else(|| Some(last.parse::<SocketAddr>().ok()?.ip()))
        };
        let address = self
            .trust_proxy
            .then(forwarded)
            .flatten()
            .or(request.peer_addr().map(|peer| peer.ip()));
        match address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()).to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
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
