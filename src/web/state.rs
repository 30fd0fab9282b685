//! What all requests share.

use std::sync::Arc;

use actix_web::{HttpRequest, web::Data};
use tokio_util::sync::CancellationToken;

use super::{limits::Limits, site::Site, urls::Urls};
use crate::{coach::SearchCache, engine::EnginePool, store::Store};

pub struct State {
    pub site: Site,
    pub urls: Urls,
    pub pool: Arc<EnginePool>,
    pub search_cache: Arc<SearchCache>,
    pub store: Store,
    pub limits: Arc<Limits>,
    pub stopping: CancellationToken,
}

impl State {
    pub fn of(request: &HttpRequest) -> &Data<Self> {
        request.app_data().expect("the app is built with its state")
    }
}
