//! The web app manifest, by which a browser offers to put the site on a home screen.

use actix_web::{HttpResponse, http::header::CACHE_CONTROL};
use serde_json::json;

use crate::web::{http::Context, preview::PAPER};

pub async fn show(context: Context) -> HttpResponse {
    let (words, urls) = (context.words, context.urls());
    let icon = |size: u32| json!({ "src": urls.app_icon(size), "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": "any maskable" });
    let colour = format!("#{PAPER:06x}");
    let manifest = json!({
        "name": ([words.wordmark_start(), words.wordmark_middle(), words.wordmark_end()].concat()),
        "start_url": urls.home(),
        "scope": urls.home(),
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [icon(192), icon(512)],
    });
    HttpResponse::Ok()
        .content_type("application/manifest+json")
        .insert_header((CACHE_CONTROL, "max-age=86400"))
        .body(manifest.to_string())
}
