//! Where the site is, as its visitors see it.

use actix_web::{HttpRequest, http::header};
use url::Url;

pub struct PublicUrl {
    /// Scheme and host, if the public URL is known.
    origin: Option<String>,
    prefix: String,
}

impl PublicUrl {
    pub fn new(public_url: Option<Url>) -> Self {
        let path = public_url.as_ref().map_or("", Url::path);
        Self {
            prefix: path.trim_end_matches('/').to_owned(),
            origin: public_url.map(|url| url.origin().ascii_serialization()),
        }
    }

    /// What goes in front of every path: empty, or like `/ttt`.
    pub fn prefix(&self) -> &str {
        &self.prefix
    }

    pub fn is_secure(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.starts_with("https:"))
    }

    pub fn origin(&self, request: &HttpRequest) -> String {
        self.origin.clone().unwrap_or_else(|| {
            let connection = request.connection_info();
            format!("{}://{}", connection.scheme(), connection.host())
        })
    }

    /// Whether a browser sent this on another site's behalf. Text browsers send neither header,
    /// and no page can make them post.
    pub fn is_cross_site(&self, request: &HttpRequest) -> bool {
        let headers = request.headers();
        if let Some(from) = headers.get("sec-fetch-site") {
            return from != "same-origin" && from != "none";
        }
        headers.get(header::ORIGIN).is_some_and(|origin| {
            let origin = origin.to_str().unwrap_or_default();
            let host = origin.split_once("://").map(|(_, host)| host);
            self.origin.as_deref() != Some(origin)
                && !host
                    .is_some_and(|host| host.eq_ignore_ascii_case(request.connection_info().host()))
        })
    }
}
