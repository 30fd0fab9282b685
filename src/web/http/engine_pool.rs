//! The search pool, as one visitor's IP address may use it.

use std::{
    convert::Infallible,
    future::{Ready, ready},
    time::Duration,
};

use actix_web::{FromRequest, HttpRequest, dev::Payload};

use super::{Problem, State};
use crate::{
    engine::{Budget, Busy, Engine, Priority},
    failures::Failure,
};

/// A client that asks again at once would otherwise take the cores in being refused.
const REFUSAL_DELAY: Duration = Duration::from_millis(100);

pub struct Engines(HttpRequest);

impl FromRequest for Engines {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self(request.clone())))
    }
}

impl Engines {
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        search: impl FnOnce(&mut Engine, Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let state = State::of(&self.0);
        let (failure, problem) =
            match state.pool.run(priority, state.limits.client_ip.of(&self.0), search).await {
                Ok(found) => return Ok(found),
                Err(Busy::Ip) => (
                    Failure::SearchesLimit,
                    Problem::TooManySearches { limit: state.limits.per_ip.searches },
                ),
                Err(Busy::Server) => (Failure::SearchesFull, Problem::EngineBusy),
            };
        failure.report();
        tokio::time::sleep(REFUSAL_DELAY).await;
        Err(problem)
    }
}
