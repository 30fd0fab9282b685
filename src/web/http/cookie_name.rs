//! Chooses the name of the visitor's cookie. Cookies belong to a host and not to a port or a key,
//! so one that another key has signed is left alone, and ours takes a spare name beside it.

use actix_session::SessionExt;
use actix_web::{
    Error, HttpMessage, HttpRequest,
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

/// Marks a request whose cookie the session could not read.
struct Unread;

/// What the browser calls the cookie that the session is given, and a name that it does not use yet.
struct Names {
    presented: &'static str,
    spare: &'static str,
}

pub fn note_if_unread(request: &HttpRequest) {
    if request.get_session().entries().is_empty() {
        request.extensions_mut().insert(Unread);
    }
}

pub fn choose<App: Service<ServiceRequest, Response = ServiceResponse, Error = Error>>(
    key: &Key,
    mut request: ServiceRequest,
    app: &App,
) -> impl Future<Output = Result<ServiceResponse, Error>> + use<App> {
    let Names { presented, spare } = present_own(key, &mut request);
    app.call(request).map_ok(move |mut response| {
        let name =
            if response.request().extensions().contains::<Unread>() { spare } else { presented };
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

/// Puts our cookie where the session will read it. One that stands alone is left for the session to verify.
fn present_own(key: &Key, request: &mut ServiceRequest) -> Names {
    let line = request.headers().get(header::COOKIE).map_or(&[][..], HeaderValue::as_bytes);
    // One stray byte in another app's cookie would make actix-web read no cookies at all.
    let line = String::from_utf8_lossy(line);
    let all = line.split(';').filter_map(|cookie| cookie.trim().split_once('='));
    let signed: Vec<(&'static str, &str)> = all
        .filter_map(|(name, value)| Some((NAMES.into_iter().find(|ours| *ours == name)?, value)))
        .filter(|(_, value)| value.len() >= SIGNATURE_LENGTH)
        .take(2 * NAMES.len())
        .collect();
    let is_free = |name: &&str| signed.iter().all(|(taken, _)| taken != name);
    let spare = NAMES.into_iter().find(is_free).unwrap_or(NAMES[NAMES.len() - 1]);
    let is_own = |value: &str| -> bool {
        let cookie = Cookie::parse_encoded(format!("{COOKIE}={value}"));
        cookie.is_ok_and(|cookie| CookieJar::new().signed(key).verify(cookie).is_some())
    };
    let own = signed.iter().find(|(_, value)| signed.len() == 1 || is_own(value));
    let Some((presented, value)) = own.copied() else { return Names { presented: spare, spare } };
    if let Ok(line) = HeaderValue::try_from([COOKIE, "=", value].concat()) {
        request.headers_mut().insert(header::COOKIE, line);
    }
    Names { presented, spare }
}
