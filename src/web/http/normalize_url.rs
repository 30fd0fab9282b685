//! Takes the public prefix off a URL, and undoes what a sentence or a chat app does to a pasted link.

use actix_web::{
    dev::{ResourceMap, ServiceRequest},
    http::Uri,
};
use percent_encoding::percent_decode_str;

/// The ASCII marks that may follow a link.
const TRAILING_MARKS: [char; 15] =
    ['.', ',', ';', ':', '!', '?', ')', ']', '}', '\'', '"', '*', '_', '~', '/'];
/// The same of those that a browser encodes. It encodes other ASCII only in a form's values.
const ENCODED_MARKS: [char; 4] = ['"', '<', '>', ' '];

pub fn normalize(request: &mut ServiceRequest, prefix: &str) {
    let Some(url) = request.uri().path_and_query().map(|url| url.as_str()) else {
        return;
    };
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let path = clean_path(without_prefix(path, prefix, request.resource_map()));
    if path == url {
        return;
    }
    let query = without_punctuation(query).replace("&amp;", "&").replace("&amp%3B", "&");
    let url = if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") };
    if let Ok(uri) = Uri::try_from(url) {
        request.match_info_mut().get_mut().update(&uri);
        request.head_mut().uri = uri;
    }
}

/// A proxy may have taken the prefix off already, and what is left may begin with the same word, as
/// `/games` does under `/games/`. So it is taken off only if that leads to a route.
fn without_prefix<'a>(path: &'a str, prefix: &str, routes: &ResourceMap) -> &'a str {
    let Some(rest) = path.strip_prefix(prefix).filter(|_| !prefix.is_empty()) else { return path };
    let leads_to_route = match rest.starts_with('/') {
        true => routes.has_resource(clean_path(rest)),
        false => clean_path(rest) == "/" && routes.match_pattern(prefix).as_deref() != Some(prefix),
    };
    if leads_to_route { rest } else { path }
}

fn clean_path(path: &str) -> &str {
    Some(without_punctuation(path)).filter(|path| !path.is_empty()).unwrap_or("/")
}

fn without_punctuation(mut text: &str) -> &str {
    while let Some(shorter) = text.strip_suffix(is_mark).or_else(|| without_encoded_mark(text)) {
        text = shorter;
    }
    text
}

/// Outside ASCII, that is all but letters and digits: `،`, `！`, a right-to-left mark or an emoji.
fn is_mark(c: char) -> bool {
    if c.is_ascii() { TRAILING_MARKS.contains(&c) } else { !c.is_alphanumeric() }
}

/// A character is one to four bytes, each written as `%XX`.
fn without_encoded_mark(text: &str) -> Option<&str> {
    let (before, last) = (1..=4).find_map(|bytes| {
        let (before, end) = text.split_at_checked(text.len().checked_sub(3 * bytes)?)?;
        let decoded = percent_decode_str(end).decode_utf8().ok()?;
        Some((before, decoded.parse::<char>().ok()?))
    })?;
    let is_mark = if last.is_ascii() { ENCODED_MARKS.contains(&last) } else { is_mark(last) };
    is_mark.then_some(before)
}
