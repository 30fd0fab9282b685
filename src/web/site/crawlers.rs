//! What search engines may fetch, and what is worth their finding.

use actix_web::HttpResponse;
use askama::Template;

use crate::web::{
    http::{Context, Metadata},
    ui::GAMES_WITH_RULES,
    urls::in_language,
};

/// They fetch only a link that somebody has sent, so they may see any page.
const PREVIEW_BOTS: [&str; 7] = [
    "Twitterbot",
    "facebookexternalhit",
    "WhatsApp",
    "TelegramBot",
    "Discordbot",
    "Slackbot",
    "LinkedInBot",
];

pub async fn robots(context: Context) -> HttpResponse {
    let urls = context.urls();
    let mut lines: Vec<String> = PREVIEW_BOTS.map(|bot| format!("User-agent: {bot}")).into();
    lines.push("Disallow:\n\nUser-agent: *".to_owned());
    lines.push(format!("Allow: {}", in_language(&urls.lesson_form(), "")));
    lines.extend(urls.not_for_crawlers().map(|start| format!("Disallow: {start}")));
    lines.push(format!("\nSitemap: {}{}\n", context.origin(), urls.sitemap()));
    HttpResponse::Ok().content_type("text/plain").body(lines.join("\n"))
}

#[derive(Template)]
#[template(path = "site/sitemap.xml")]
struct Sitemap {
    /// Each page's `hreflang`s, with their URLs.
    pages: Vec<Vec<(&'static str, String)>>,
}

pub async fn sitemap(context: Context) -> HttpResponse {
    let urls = context.urls();
    let pages = [urls.home(), urls.lesson_form(), urls.puzzles(), urls.daily_puzzle()];
    let pages = pages.into_iter().chain(GAMES_WITH_RULES.map(|game| urls.rules(game)));
    let sitemap =
        Sitemap { pages: pages.map(|url| Metadata::alternates(context.origin() + &url)).collect() };
    HttpResponse::Ok().content_type("application/xml").body(sitemap.to_string())
}
