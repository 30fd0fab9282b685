//! Chooses the name of the visitor's cookie. Cookies belong to a host and not to a port or a key,
//! so one that another key has signed is left alone, and ours takes a spare name beside it.

use std::borrow::Cow;

use actix_web::{
    Error,
    cookie::{Cookie, CookieJar, Key},
    dev::{Service, ServiceRequest, ServiceResponse},
    http::header::{self, HeaderValue},
};
use futures_util::TryFutureExt;

/// The only name that the session knows.
pub const COOKIE: &str = "tictactoe";
/// Few, so that a server which makes a new key at every start cannot fill the browser.
const NAMES: [&str; 4] = [COOKIE, "tictactoe2", "tictactoe3", "tictactoe4"];
/// It must come last: lynx takes it for a second cookie, and gives that the attributes that follow.
const SAME_SITE: &str = "; SameSite=Lax";
/// Anything shorter has no signature, so it is nobody's.
const SIGNATURE_LENGTH: usize = 44;

pub fn choose<App: Service<ServiceRequest, Response = ServiceResponse, Error = Error>>(
    key: &Key,
    mut request: ServiceRequest,
    app: &App,
) -> impl Future<Output = Result<ServiceResponse, Error>> + use<App> {
    let name = present_own(key, &mut request);
    app.call(request).map_ok(move |mut response| {
        if let Some(line) = response.headers_mut().get_mut(header::SET_COOKIE)
            && let Some(rest) = line.to_str().ok().and_then(|line| line.strip_prefix(COOKIE))
            && let Ok(renamed) =
                HeaderValue::try_from([name, &rest.replace(SAME_SITE, ""), SAME_SITE].concat())
        {
            *line = renamed;
        }
        response
    })
}

/// Puts our cookie where the session will read it, and says what the browser calls it.
fn present_own(key: &Key, request: &mut ServiceRequest) -> &'static str {
    let Some(line) = request.headers().get(header::COOKIE) else { return COOKIE };
    // One stray byte in another app's cookie would make actix-web read no cookies at all.
    let mut line = String::from_utf8_lossy(line.as_bytes());
    let is_own = |value: &str| -> bool {
        let cookie = Cookie::parse_encoded(format!("{COOKIE}={value}"));
        cookie.is_ok_and(|cookie| CookieJar::new().signed(key).verify(cookie).is_some())
    };
    let signed = || {
        let all = line.split(';').filter_map(|cookie| cookie.trim().split_once('='));
        all.filter_map(|(name, value)| Some((NAMES.into_iter().find(|ours| *ours == name)?, value)))
            .filter(|(_, value)| value.len() >= SIGNATURE_LENGTH)
            .take(2 * NAMES.len())
    };
    let name = match signed().enumerate().find(|(_, (_, value))| is_own(value)) {
        Some((0, (COOKIE, _))) => COOKIE,
        Some((_, (name, value))) => {
            line = Cow::Owned(format!("{COOKIE}={value}"));
            name
        }
        None => {
            let is_free = |name: &&str| signed().all(|(taken, _)| taken != *name);
            NAMES.into_iter().find(is_free).unwrap_or(NAMES[NAMES.len() - 1])
        }
    };
    if let Cow::Owned(changed) = line
        && let Ok(changed) = HeaderValue::try_from(changed)
    {
        request.headers_mut().insert(header::COOKIE, changed);
    }
    name
}
