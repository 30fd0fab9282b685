//! Undoes what a sentence or a chat app does to a link that is pasted into it.

use actix_web::{dev::ServiceRequest, http::Uri};

/// What may follow a link: plain marks, then `"<>` and space, and `’”…»。，）` as browsers encode them.
const MARKS: [&str; 26] = [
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

pub fn tidy_address(request: &mut ServiceRequest) {
    let Some(address) = request.uri().path_and_query().map(|address| address.as_str()) else {
        return;
    };
    if let Some(Ok(uri)) = tidied(address).map(Uri::try_from) {
        request.match_info_mut().get_mut().update(&uri);
        request.head_mut().uri = uri;
    }
}

/// None if there is nothing to mend.
fn tidied(address: &str) -> Option<String> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let path = Some(without_marks(path)).filter(|path| !path.is_empty()).unwrap_or("/");
    if path == address {
        return None;
    }
    let query = without_marks(query).replace("&amp;", "&").replace("&amp%3B", "&");
    Some(if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") })
}

fn without_marks(mut text: &str) -> &str {
    while let Some(shorter) = MARKS.iter().find_map(|mark| text.strip_suffix(mark)) {
        text = shorter;
    }
    text
}
