//! The search pool, as one visitor's address may use it.

use std::{
    convert::Infallible,
    future::{Ready, ready},
    time::Duration,
};

use actix_web::{FromRequest, HttpRequest, dev::Payload};

use super::{problem::Problem, state::State};
use crate::engine::{Budget, Busy, Engine, Priority};

/// A client that asks again at once would otherwise take the cores in being refused.
const BEFORE_REFUSING: Duration = Duration::from_millis(100);

pub struct Searches(HttpRequest);

impl FromRequest for Searches {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self(request.clone())))
    }
}

impl Searches {
    pub async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        search: impl FnOnce(&mut Engine, Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let state = State::of(&self.0);
        let problem =
            match state.pool.run(priority, state.limits.addresses.of(&self.0), search).await {
                Ok(found) => return Ok(found),
                Err(Busy::Ip) => Problem::TooManySearches,
                Err(Busy::Server) => Problem::Busy,
            };
        tokio::time::sleep(BEFORE_REFUSING).await;
        Err(problem)
    }
}
