use askama::Template;

use crate::{
    play::Settings,
    web::{
        assets,
        problem::Problem,
        urls::Urls,
        words::{Text, Words, msg},
    },
};

#[derive(Template)]
#[template(path = "problem.html", whitespace = "minimize")]
pub struct ProblemPage<'a> {
    words: Words,
    urls: &'a Urls,
    heading: Text,
    reason: Text,
    back: String,
    /// A room's code that was refused, given back to be corrected.
    code: Option<String>,
}

impl<'a> ProblemPage<'a> {
    pub fn new(words: Words, urls: &'a Urls, problem: &Problem, back: String) -> Self {
        let heading = match problem {
            Problem::NotFound | Problem::NoSuchGame => words.not_found_heading(),
            Problem::NotACode(_) | Problem::NoSuchRoom(_) => words.class_heading(),
            _ => words.failure_heading(),
        };
        let code = match problem {
            Problem::NotACode(text) => Some(text.clone()),
            Problem::NoSuchRoom(code) => Some(code.to_string()),
            _ => None,
        };
        Self { words, urls, heading, reason: words.problem(problem), back, code }
    }
}
