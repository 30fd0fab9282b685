//! A small browser: it keeps the cookie, follows redirects and submits the forms that it is shown.

use std::{cell::RefCell, time::Duration};

use scraper::{ElementRef, Html, Selector};
use ureq::{
    Agent,
    http::{HeaderMap, Request},
};

#[derive(Clone, Default)]
pub struct Page {
    pub code: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

/// A form, filled in and ready to send.
#[derive(Clone, Debug)]
pub struct Form {
    pub method: String,
    pub action: String,
    pub fields: Vec<(String, String)>,
}

impl Form {
    pub fn set(mut self, name: &str, value: &str) -> Self {
        self.fields.retain(|(field, _)| field != name);
        self.fields.push((name.into(), value.into()));
        self
    }

    pub fn body(&self) -> String {
        serde_urlencoded::to_string(&self.fields).unwrap()
    }
}

impl Page {
    pub fn html(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    pub fn all<T>(&self, selector: &str, read: impl FnMut(ElementRef) -> T) -> Vec<T> {
        thread_local! {
            /// Most questions are about the same page as the last one.
            static PARSED: RefCell<(Vec<u8>, Html)> = RefCell::new((Vec::new(), Html::new_document()));
        }
        PARSED.with_borrow_mut(|(bytes, document)| {
            if *bytes != self.bytes {
                (*bytes, *document) = (self.bytes.clone(), Html::parse_document(self.html()));
            }
            document.select(&Selector::parse(selector).unwrap()).map(read).collect()
        })
    }

    #[track_caller]
    fn one<T>(&self, selector: &str, read: impl FnMut(ElementRef) -> T) -> T {
        let found = self.all(selector, read).into_iter().next();
        found.unwrap_or_else(|| panic!("no {selector} in {}", self.html()))
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector, |_| ()).is_empty()
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        let text = self.one(selector, |element| element.text().collect::<String>());
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn attr(&self, selector: &str, name: &str) -> String {
        self.one(selector, |element| element.attr(name).unwrap_or_default().to_owned())
    }

    pub fn ids(&self, selector: &str) -> Vec<String> {
        self.all(selector, |element| element.attr("id").unwrap().to_owned())
    }

    pub fn status(&self) -> String {
        self.text("#status")
    }

    pub fn state(&self) -> String {
        self.attr("#board", "data-state")
    }

    /// The squares that hold a mark, row by row from a1, like `x:a1 o:b2`.
    pub fn marks(&self) -> String {
        let describe = |square: ElementRef| {
            format!("{}:{}", square.attr("data-mark").unwrap(), square.attr("id").unwrap())
        };
        let mut marks = self.all("#board [data-mark]", describe);
        marks.sort_by_key(|mark| mark[3..].parse::<u8>().unwrap());
        marks.join(" ")
    }

    pub fn level(&self) -> String {
        self.text(".levels [aria-pressed=true]")
    }

    /// What the score calls the other player.
    pub fn other(&self) -> String {
        self.text("#score b + .player")
    }

    pub fn playable(&self) -> Vec<String> {
        self.ids("#board button:not([aria-disabled])")
    }

    pub fn score(&self) -> [u32; 3] {
        ["data-x", "data-o", "data-draws"].map(|name| self.attr("#score", name).parse().unwrap())
    }

    /// The form around a control, with its hidden fields and that control's own value.
    #[track_caller]
    pub fn form(&self, selector: &str) -> Form {
        self.one(selector, |control| {
            let mut around = control.ancestors().filter_map(ElementRef::wrap);
            let form = around.find(|element| element.value().name() == "form").unwrap();
            let hidden = Selector::parse("input[type=hidden]").unwrap();
            let field = |input: ElementRef| {
                Some((input.attr("name")?.into(), input.attr("value").unwrap_or("").into()))
            };
            Form {
                method: form.attr("method").unwrap_or("get").to_uppercase(),
                action: form.attr("action").unwrap().to_owned(),
                fields: form.select(&hidden).chain([control]).filter_map(field).collect(),
            }
        })
    }

    #[track_caller]
    pub fn assert_refused(&self, code: u16, reason: &str) {
        assert!(self.status().contains(reason), "{reason:?} is not in {:?}", self.status());
        assert_eq!(self.code, code, "{}", self.status());
    }
}

#[derive(Clone)]
pub struct Browser {
    agent: Agent,
    pub origin: String,
    pub cookie: Option<String>,
    pub blocks_cookies: bool,
    pub headers: Vec<(&'static str, String)>,
    pub address: String,
    pub page: Page,
}

impl Browser {
    pub fn new(origin: &str) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .max_idle_connections(0)
            .timeout_global(Some(Duration::from_secs(60)));
        Self {
            agent: config.build().into(),
            origin: origin.to_owned(),
            cookie: None,
            blocks_cookies: false,
            headers: Vec::new(),
            address: String::new(),
            page: Page::default(),
        }
    }

    pub fn with_header(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.to_owned()));
        self
    }

    pub fn with_htmx(self) -> Self {
        self.with_header("hx-request", "true").with_header("hx-request-type", "partial")
    }

    /// One exchange, with no redirect followed.
    pub fn try_send(&mut self, method: &str, path: &str, body: &str) -> Result<Page, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.origin));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        if let Some(cookie) = &self.cookie {
            request = request.header("cookie", cookie);
        }
        let mut response = if method == "POST" {
            let request = request.header("content-type", "application/x-www-form-urlencoded");
            self.agent.run(request.body(body).unwrap())?
        } else {
            self.agent.run(request.body(()).unwrap())?
        };
        let bytes = response.body_mut().read_to_vec()?;
        let page =
            Page { code: response.status().as_u16(), headers: response.headers().clone(), bytes };
        if let Some(cookie) = page.header("set-cookie").filter(|_| !self.blocks_cookies) {
            self.cookie = cookie.split(';').next().map(str::to_owned);
        }
        Ok(page)
    }

    pub fn send(&mut self, method: &str, path: &str, body: &str) -> Page {
        self.try_send(method, path, body).unwrap()
    }

    fn load(&mut self, method: &str, path: &str, body: &str) -> &Page {
        let path = path.strip_prefix(&self.origin).unwrap_or(path);
        self.address = path.to_owned();
        self.page = self.send(method, path.split('#').next().unwrap(), body);
        match self.page.header("location").map(str::to_owned) {
            Some(next) => self.go(&next),
            None => &self.page,
        }
    }

    pub fn go(&mut self, path: &str) -> &Page {
        self.load("GET", path, "")
    }

    pub fn reload(&mut self) -> &Page {
        self.go(&self.address.clone())
    }

    #[track_caller]
    pub fn follow(&mut self, link: &str) -> &Page {
        self.go(&self.page.attr(link, "href"))
    }

    pub fn submit(&mut self, form: &Form) -> &Page {
        match form.method.as_str() {
            "GET" => self.go(&format!("{}?{}", form.action, form.body())),
            method => self.load(method, &form.action, &form.body()),
        }
    }

    #[track_caller]
    pub fn press(&mut self, button: &str) -> &Page {
        self.submit(&self.page.form(button))
    }

    pub fn type_move(&mut self, text: &str) -> &Page {
        self.submit(&self.page.form("#typed-move").set("cell", text))
    }

    /// Presses each square in turn, and expects all to be accepted.
    #[track_caller]
    pub fn play(&mut self, squares: &str) -> &Page {
        for square in squares.split_whitespace() {
            let page = self.press(&format!("#{square}"));
            assert_eq!(page.code, 200, "{square}: {}", page.status());
        }
        &self.page
    }

    /// Presses the first square that can be played.
    #[track_caller]
    pub fn play_any(&mut self) -> &Page {
        self.play(&self.page.playable()[0])
    }

    pub fn play_to_the_end(&mut self) -> &Page {
        while self.page.state() == "playing" {
            self.play_any();
        }
        &self.page
    }
}
