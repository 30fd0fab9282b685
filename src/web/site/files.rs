//! The files of `static/`.

use actix_web::{HttpRequest, HttpResponse, http::header, web::Path};

use crate::web::{
    assets::Asset,
    http::{Problem, compression::Encoding},
};

pub async fn asset(request: HttpRequest, name: Path<String>) -> Result<HttpResponse, Problem> {
    let (asset, encoding) =
        (Asset::named(&name).ok_or(Problem::NotFound)?, Encoding::smallest(&request));
    let mut response = HttpResponse::Ok();
    response
        .content_type(asset.media_type)
        .insert_header((header::CACHE_CONTROL, "max-age=31536000, immutable"))
        .insert_header((header::VARY, "accept-encoding"))
        .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"));
    if let Some(name) = encoding.name() {
        response.insert_header((header::CONTENT_ENCODING, name));
    }
    Ok(response.body(match encoding {
        Encoding::Plain => asset.plain,
        Encoding::Gzip => asset.gzip,
        Encoding::Brotli => asset.brotli,
    }))
}
