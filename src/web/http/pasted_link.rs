//! Finds a link in pasted text, for the installed site, which has no address bar.

use url::{Position, Url};

use crate::rules::is_separator;

#[derive(Debug, PartialEq, Eq)]
pub enum PastedLink {
    /// Its path and query.
    Own(String),
    /// The name of another host.
    Foreign(String),
}

/// `site` is the public URL of the front page, with its final slash. A link to it may lack its scheme, or be only a path.
pub fn find(text: &str, site: &str) -> Option<PastedLink> {
    let site = Url::parse(site).ok()?;
    // The field asks a phone for capitals, and no link of ours is all capitals.
    let text =
        if text.contains(char::is_lowercase) { text.to_owned() } else { text.to_lowercase() };
    // Our links are ASCII, and Chinese has no space before one.
    let words = text.split(|c: char| !c.is_ascii_graphic() || "<>\"".contains(c));
    let links = Vec::from_iter(words.filter_map(|word| read(word, &site)));
    let is_own = |link: &&Url| {
        (link.host(), link.port()) == (site.host(), site.port())
            && format!("{}/", link.path()).starts_with(site.path())
    };
    match links.iter().find(is_own) {
        Some(own) => {
            Some(PastedLink::Own(own[Position::BeforePath..Position::AfterQuery].to_owned()))
        }
        None => Some(PastedLink::Foreign(links.first()?.host_str()?.to_owned())),
    }
}

fn read(word: &str, site: &Url) -> Option<Url> {
    let word =
        word.trim_start_matches(|c| c != '/' && is_separator(c)).trim_end_matches(is_separator);
    let lower = word.to_ascii_lowercase();
    if let Some(start) =
        ["https://", "http://"].iter().filter_map(|scheme| lower.find(scheme)).min()
    {
        return Url::parse(&word[start..]).ok();
    }
    let (host, _) = lower.split_once('/').unwrap_or((&lower, ""));
    match host {
        "" => site.join(word).ok().filter(|_| !word.is_empty()),
        _ if host == site.authority() || (host.contains('.') && word.contains('/')) => {
            Url::parse(&format!("{}://{word}", site.scheme())).ok()
        }
        _ => None,
    }
}
