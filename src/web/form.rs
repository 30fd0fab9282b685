//! Reads a posted form into valid types.

use std::{convert::Infallible, time::Duration};

use actix_web::{FromRequest, HttpRequest, dev::Payload, http::header::CONTENT_LENGTH};
use futures_util::{StreamExt, future::LocalBoxFuture};
use serde::de::DeserializeOwned;

use super::{limits::FORM_BYTES, problem::Problem, session, state::State};

const DEADLINE: Duration = Duration::from_secs(10);

/// What a kind of form needs.
pub trait Posted: DeserializeOwned {
    const MOST_BYTES: usize = FORM_BYTES;
    const NEEDS_COOKIE: bool = true;
}

/// The fields of a form that came from this site, whole, small and with the cookie, or else why
/// not. Unlike actix-web's own, it has a deadline.
pub struct Form<T>(pub Result<T, Problem>);

impl<T: Posted> FromRequest for Form<T> {
    type Error = Infallible;
    type Future = LocalBoxFuture<'static, Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, body: &mut Payload) -> Self::Future {
        let (request, body) = (request.clone(), body.take());
        Box::pin(async move { Ok(Self(read(&request, body).await)) })
    }
}

async fn read<T: Posted>(request: &HttpRequest, body: Payload) -> Result<T, Problem> {
    let site = &State::of(request).site;
    if site.is_cross_site(request) {
        return Err(Problem::CrossSite);
    }
    let declared = request.headers().get(CONTENT_LENGTH);
    if declared.and_then(|length| length.to_str().ok()?.parse::<usize>().ok()) > Some(T::MOST_BYTES)
    {
        return Err(Problem::LargeForm { limit: T::MOST_BYTES });
    }
    let bytes = tokio::time::timeout(DEADLINE, receive(body, T::MOST_BYTES))
        .await
        .map_err(|_| Problem::SlowForm)??;
    if T::NEEDS_COOKIE && !session::has_cookie(request) {
        return Err(match site.is_secure() {
            true => Problem::NoSecureCookie { site: site.origin(request) + site.prefix() },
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
