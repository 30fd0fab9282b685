//! Turns a view into a page or a fragment, or sends the browser on.

use std::any::Any;

use actix_web::{
    HttpResponse, ResponseError,
    body::BoxBody,
    http::{
        StatusCode,
        header::{self, HeaderName, HeaderValue},
    },
};
use askama::Template;

use super::{Banner, Context, Focus, Metadata, Problem};

const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'";
/// Room for a 3×3 game's fragment.
const FRAGMENT_BYTES: usize = 8192;
const REPLACE_URL: HeaderName = HeaderName::from_static("hx-replace-url");

/// A page of which htmx can ask for just the part that changes.
pub trait HasFragment: Template {
    /// Renders its block `title`, and its `#game`.
    fn render_fragment(&self, out: &mut String, values: &dyn askama::Values) -> askama::Result<()>;
}

/// Gives a page the method `game_part()`, which draws its `#game` from another template. A block would be compiled twice.
macro_rules! has_fragment {
    ($page:ident, $path:literal) => {
        #[derive(askama::Template)]
        #[template(path = $path, whitespace = "minimize")]
        struct GamePart<'a>(&'a $page<'a>);

        impl askama::filters::HtmlSafe for GamePart<'_> {}

        impl<'a> std::ops::Deref for GamePart<'a> {
            type Target = $page<'a>;

            fn deref(&self) -> &$page<'a> {
                self.0
            }
        }

        impl $page<'_> {
            fn game_part(&self) -> GamePart<'_> {
                GamePart(self)
            }
        }

        impl $crate::web::http::respond::HasFragment for $page<'_> {
            fn render_fragment(
                &self,
                out: &mut String,
                values: &dyn askama::Values,
            ) -> askama::Result<()> {
                self.as_title().render_into(out)?;
                self.game_part().render_into_with_values(out, values)
            }
        }
    };
}
pub(crate) use has_fragment;

/// A whole page, with the status of the problem that it tells, if any.
pub fn page(context: &Context, problem: Option<&Problem>, view: &impl Template) -> HttpResponse {
    context.keep_language();
    // What the layout and the menu need. A fragment has only the first.
    let values: [(&str, &dyn Any); 6] = [
        ("daily", &context.daily_puzzle()),
        ("here", &context.url()),
        ("arrival", &context.arrival_classes()),
        ("banner", &context.take::<Banner>().unwrap_or_default()),
        ("metadata", &context.take::<Metadata>()),
        ("focus", &context.take::<Focus>()),
    ];
    let text = view.render_with_values(&values).expect("no template can fail");
    html(context, problem, text)
}

/// The fragment for htmx, or else the whole page.
pub fn page_or_fragment(
    context: &Context,
    problem: Option<&Problem>,
    view: &impl HasFragment,
) -> HttpResponse {
    if !context.wants_fragment() {
        return page(context, problem, view);
    }
    let mut text = String::with_capacity(FRAGMENT_BYTES);
    let values: (&str, &dyn Any) = ("daily", &context.daily_puzzle());
    view.render_fragment(&mut text, &values).expect("no template can fail");
    html(context, problem, text)
}

/// Has htmx show another URL in the address bar.
pub fn replace_url(mut response: HttpResponse, url: String) -> HttpResponse {
    if let Ok(url) = HeaderValue::try_from(url) {
        response.headers_mut().insert(REPLACE_URL, url);
    }
    response
}

/// Sends the browser to another page. htmx would follow a 303 into the page that it is on.
pub fn leave_for(context: &Context, url: String) -> HttpResponse {
    match context.wants_fragment() {
        true => HttpResponse::Ok().insert_header(("hx-redirect", url)).finish(),
        false => see_other(context, url),
    }
}

pub fn see_other(context: &Context, mut url: String) -> HttpResponse {
    // lynx stops to complain about a bare path, and never reloads the URL it is already at.
    if context.is_lynx() {
        let page = url.split('#').next().unwrap_or_default();
        let joiner = if page.contains('?') { '&' } else { '?' };
        url = format!("{}{page}{joiner}fresh={}", context.origin(), fastrand::u32(..));
    }
    HttpResponse::SeeOther()
        .insert_header((header::LOCATION, url))
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .finish()
}

fn html(context: &Context, problem: Option<&Problem>, text: String) -> HttpResponse {
    let status = problem.map_or(StatusCode::OK, Problem::status_code);
    let encoding = context.encoding().if_worth_it(text.len());
    let body = encoding.apply(text);
    let mut response = HttpResponse::with_body(status, BoxBody::new(body));
    let mut set = |name: HeaderName, value: &'static str| {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    };
    set(header::CONTENT_TYPE, "text/html; charset=utf-8");
    // Otherwise Back shows a board that is out of date.
    set(header::CACHE_CONTROL, "no-store");
    // lynx ignores `no-store`, and would show the board from before the move.
    set(header::PRAGMA, "no-cache");
    set(header::CONTENT_SECURITY_POLICY, POLICY);
    set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    // Not `no-referrer`, which would blank the Origin that cross-site posts are told by.
    set(header::REFERRER_POLICY, "same-origin");
    if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
        set(header::RETRY_AFTER, "5");
    }
    if let Some(name) = encoding.name() {
        set(header::CONTENT_ENCODING, name);
    }
    response
}
