//! Reads a posted form into valid types.

use std::{convert::Infallible, time::Duration};

use actix_web::{FromRequest, HttpRequest, dev::Payload, http::header::CONTENT_LENGTH};
use futures_util::{StreamExt, future::LocalBoxFuture};
use serde::de::DeserializeOwned;

use super::{Problem, State, limits::MAX_FORM_BYTES, session};

const TIMEOUT: Duration = Duration::from_secs(10);

/// What a kind of form needs.
pub trait FormRules: DeserializeOwned {
    const MAX_BYTES: usize = MAX_FORM_BYTES;
    const NEEDS_COOKIE: bool = true;
}

/// The fields of a form that came from this site, whole, small and with the cookie, or else why
/// not. Unlike actix-web's own, it has a deadline.
pub struct Form<T>(pub Result<T, Problem>);

impl<T: FormRules> FromRequest for Form<T> {
    type Error = Infallible;
    type Future = LocalBoxFuture<'static, Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, body: &mut Payload) -> Self::Future {
        let (request, body) = (request.clone(), body.take());
        Box::pin(async move { Ok(Self(read(&request, body).await)) })
    }
}

async fn read<T: FormRules>(request: &HttpRequest, body: Payload) -> Result<T, Problem> {
    let State { public_url, clock, .. } = &***State::of(request);
    if public_url.is_cross_site(request) {
        return Err(Problem::CrossSite);
    }
    let declared = request.headers().get(CONTENT_LENGTH);
    if declared.and_then(|length| length.to_str().ok()?.parse::<usize>().ok()) > Some(T::MAX_BYTES)
    {
        return Err(Problem::LargeForm { limit: T::MAX_BYTES });
    }
    let receiving = clock.timeout_at(clock.instant() + TIMEOUT, receive(body, T::MAX_BYTES));
    let bytes = receiving.await.ok_or(Problem::SlowForm)??;
    if T::NEEDS_COOKIE && !session::has_cookie(request) {
        return Err(match public_url.is_secure() {
            true => {
                Problem::NoSecureCookie { site: public_url.origin(request) + public_url.prefix() }
            }
            false => Problem::NoCookie,
        });
    }
    serde_urlencoded::from_bytes(&bytes).map_err(|_| Problem::UnreadableForm)
}

async fn receive(mut body: Payload, limit: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    while let Some(chunk) = body.next().await {
        bytes.extend_from_slice(&chunk.map_err(|_| Problem::UnreadableForm)?);
        if bytes.len() > limit {
            return Err(Problem::LargeForm { limit });
        }
    }
    Ok(bytes)
}
