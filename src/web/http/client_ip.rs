//! Whose request it is, as far as limits go.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Once,
};

use actix_web::{HttpRequest, http::header::X_FORWARDED_FOR};

pub struct ClientIp {
    proxies: usize,
    warning: Once,
}

impl ClientIp {
    pub fn behind(proxies: usize) -> Self {
        Self { proxies, warning: Once::new() }
    }

    pub fn of(&self, request: &HttpRequest) -> IpAddr {
        let ip = self.forwarded(request).or(request.peer_addr().map(|peer| peer.ip()));
        match ip.unwrap_or(Ipv4Addr::UNSPECIFIED.into()).to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        }
    }

    /// Each proxy adds one entry at the end. The visitor can write any before those.
    fn forwarded(&self, request: &HttpRequest) -> Option<IpAddr> {
        let lines = request.headers().get_all(X_FORWARDED_FOR);
        let entries = lines.rev().flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let entry = str::from_utf8(entries.take(self.proxies).last()?).ok()?.trim();
        entry.parse().ok().or_else(|| Some(entry.parse::<SocketAddr>().ok()?.ip()))
    }

    /// Warns once of a proxy that the host has not mentioned.
    pub fn notice_proxy(&self, request: &HttpRequest) {
        if self.proxies == 0 && request.headers().contains_key(X_FORWARDED_FOR) {
            self.warning.call_once(|| {
                tracing::warn!(
                    "a request has X-Forwarded-For: if there is a proxy in front, add \
                     --trust-proxy, or all visitors share the limits of one ip"
                );
            });
        }
    }
}
