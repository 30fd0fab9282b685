//! The files of `static/`, which `build.rs` names, compresses and puts inside the binary.

use actix_web::{HttpResponse, http::header};

use super::{encoding::Encoding, problem::Problem, visit::Visit};

pub struct Asset {
    /// Holds a hash of the content, so browsers can keep the file for good.
    pub name: &'static str,
    media_type: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub async fn serve(visit: &Visit) -> Result<HttpResponse, Problem> {
    let name = visit.request.match_info().get("name");
    let asset = ALL.iter().find(|asset| Some(asset.name) == name).ok_or(Problem::NotFound)?;
    let encoding = Encoding::accepted_by(&visit.request);
    let mut response = HttpResponse::Ok();
    response
        .content_type(asset.media_type)
        .insert_header((header::CACHE_CONTROL, "public, max-age=31536000, immutable"))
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
