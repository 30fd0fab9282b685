//! What all requests share.

use std::sync::Arc;

use actix_web::{HttpRequest, web::Data};
use tokio_util::sync::CancellationToken;

use super::{limits::Limits, public_url::PublicUrl};
use crate::{
    clock::Clock, coach::SearchCache, engine::EnginePool, play::Id, store::Store, web::urls::Urls,
};

pub struct State {
    pub clock: Clock,
    pub public_url: PublicUrl,
    pub urls: Urls,
    /// Signs the links that carry something which is stored nowhere.
    pub link_key: Id,
    pub pool: Arc<EnginePool>,
    pub search_cache: Arc<SearchCache>,
    pub store: Store,
    pub limits: Arc<Limits>,
    /// Requests are counted only if somebody can read the counts.
    pub has_metrics: bool,
    pub stopping: CancellationToken,
}

impl State {
    pub fn of(request: &HttpRequest) -> &Data<Self> {
        request.app_data().expect("the app is built with its state")
    }
}
