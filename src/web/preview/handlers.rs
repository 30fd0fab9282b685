use std::hash::Hash;

use actix_web::{
    HttpResponse,
    http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS},
    web::{Bytes, Data, Path},
};

use super::drawings;
use crate::{
    cache::Cache,
    engine::Priority,
    play::SettingsQuery,
    web::{
        http::{Context, Engines, Problem, Query},
        review::query::{ReviewQuery, ReviewedGame},
    },
};

/// For iOS, and the two that Chromium asks for.
const ICON_SIZES: [u32; 3] = [180, 192, 512];
/// Each takes up to about 150 KB.
const CACHED_PICTURES: usize = 32;

pub struct PictureCache(Cache<Bytes>);

impl Default for PictureCache {
    fn default() -> Self {
        Self(Cache::holding(CACHED_PICTURES))
    }
}

/// The position after the moves in the URL.
pub async fn board(
    context: Context,
    engines: Engines,
    cache: Data<PictureCache>,
    Query(settings): Query<SettingsQuery>,
    Query(query): Query<ReviewQuery>,
) -> Result<HttpResponse, Problem> {
    let ReviewedGame { game, problem, .. } =
        ReviewedGame::read(context.words, settings.parse()?, &query);
    problem.map_or(Ok(()), Err)?;
    send(&engines, cache, game.position().clone(), drawings::board).await
}

pub async fn icon(
    engines: Engines,
    cache: Data<PictureCache>,
    size: Path<String>,
) -> Result<HttpResponse, Problem> {
    let size: u32 =
        size.parse().ok().filter(|size| ICON_SIZES.contains(size)).ok_or(Problem::NotFound)?;
    send(&engines, cache, size, |&size| drawings::icon(size)).await
}

/// Drawing waits its turn among the reviews, and so has their limits.
async fn send<T: Hash + Send + 'static>(
    engines: &Engines,
    cache: Data<PictureCache>,
    subject: T,
    draw: fn(&T) -> Vec<u8>,
) -> Result<HttpResponse, Problem> {
    let png = match cache.0.get(&subject) {
        Some(png) => png,
        None => {
            let drawing = move || cache.0.get_or_compute(&subject, || draw(&subject).into());
            engines.run(Priority::Review, move |_, _| drawing()).await?
        }
    };
    Ok(HttpResponse::Ok()
        .content_type("image/png")
        .insert_header((CACHE_CONTROL, "public, max-age=2592000"))
        .insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .body(png))
}
