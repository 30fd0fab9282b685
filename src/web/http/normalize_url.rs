//! Undoes what a sentence or a chat app does to a link that is pasted into it.

use actix_web::{dev::ServiceRequest, http::Uri};

/// What may follow a link: plain marks, then `"<>` and space, and `’”…»。，）` as browsers encode them.
const TRAILING_PUNCTUATION: [&str; 26] = [
    ".",
    ",",
    ";",
    ":",
    "!",
    "?",
    ")",
    "]",
    "}",
    "'",
    "\"",
    "*",
    "_",
    "~",
    "/",
    "%22",
    "%3C",
    "%3E",
    "%20",
    "%E2%80%99",
    "%E2%80%9D",
    "%E2%80%A6",
    "%C2%BB",
    "%E3%80%82",
    "%EF%BC%8C",
    "%EF%BC%89",
];

pub fn normalize(request: &mut ServiceRequest) {
    let Some(url) = request.uri().path_and_query().map(|url| url.as_str()) else {
        return;
    };
    if let Some(Ok(uri)) = normalized(url).map(Uri::try_from) {
        request.match_info_mut().get_mut().update(&uri);
        request.head_mut().uri = uri;
    }
}

/// None if there is nothing to mend.
fn normalized(url: &str) -> Option<String> {
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let path = Some(without_punctuation(path)).filter(|path| !path.is_empty()).unwrap_or("/");
    if path == url {
        return None;
    }
    let query = without_punctuation(query).replace("&amp;", "&").replace("&amp%3B", "&");
    Some(if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") })
}

fn without_punctuation(mut text: &str) -> &str {
    while let Some(shorter) = TRAILING_PUNCTUATION.iter().find_map(|mark| text.strip_suffix(mark)) {
        text = shorter;
    }
    text
}
