//! A puzzle, and the list of them. Only a tick is ever saved.

use actix_web::{HttpResponse, web::Path};
use serde::Deserialize;

use crate::{
    engine::Priority,
    play::Keyword,
    puzzle::{Day, Puzzle, PuzzleId, PuzzleSet},
    web::{
        clock,
        context::{Context, Query},
        form::{Form, Posted},
        problem::Problem,
        respond,
        searches::Searches,
        session::Visitor,
        solving::{Solving, SolvingFields, Step},
        view::{PuzzlePage, PuzzlesPage},
    },
};

impl Posted for SolvingFields {
    const NEEDS_COOKIE: bool = false;
}

/// A date, or a set and a number, or nothing for today.
#[derive(Deserialize)]
pub struct Address {
    date: Option<String>,
    set: Option<String>,
    number: Option<String>,
}

impl Address {
    fn open(&self) -> Result<(PuzzleId, &'static Puzzle), Problem> {
        let today = Day::at(clock::now());
        let name = match (&self.date, &self.set, &self.number) {
            (Some(date), ..) => PuzzleId::Daily(Day::read(date, today).map_err(Problem::BadDay)?),
            (None, Some(set), Some(number)) => PuzzleId::Graded(
                PuzzleSet::from_word(set).ok_or(Problem::NoSuchPuzzle)?,
                number.parse().map_err(|_| Problem::NoSuchPuzzle)?,
            ),
            (None, Some(_), None) => return Err(Problem::NoSuchPuzzle),
            (None, None, _) => PuzzleId::Daily(today),
        };
        Ok((name, name.puzzle().ok_or(Problem::NoSuchPuzzle)?))
    }
}

pub async fn list(context: Context, visitor: Visitor) -> HttpResponse {
    render_list(&context, &visitor, None)
}

pub async fn show(
    context: Context,
    searches: Searches,
    visitor: Visitor,
    address: Path<Address>,
    Query(fields): Query<SolvingFields>,
) -> Result<HttpResponse, Problem> {
    Ok(match address.open() {
        Ok(opened) => render(&context, &judge(&context, &searches, opened, fields).await?),
        Err(why) => render_list(&context, &visitor, Some(&why)),
    })
}

pub async fn act(
    context: Context,
    searches: Searches,
    visitor: Visitor,
    address: Path<Address>,
    Form(fields): Form<SolvingFields>,
) -> Result<HttpResponse, Problem> {
    let solving = judge(&context, &searches, address.open()?, fields?).await?;
    if solving.attempt.is_solved() {
        visitor.tick(solving.name);
    }
    if context.wants_fragment() || matches!(solving.step, Step::Asked(_) | Step::Refused(_)) {
        return Ok(render(&context, &solving));
    }
    Ok(respond::see_other(&context, context.urls().puzzle_step(&solving)))
}

async fn judge(
    context: &Context,
    searches: &Searches,
    (name, puzzle): (PuzzleId, &'static Puzzle),
    fields: SolvingFields,
) -> Result<Solving, Problem> {
    let question = fields.cell.as_deref().and_then(|text| context.words.question(text));
    searches.run(Priority::Hint, move |_, _| Solving::read(name, puzzle, fields, question)).await
}

fn render(context: &Context, solving: &Solving) -> HttpResponse {
    let page = PuzzlePage::new(context.words, context.urls(), solving, context.origin());
    let page = if context.wants_fragment() { page } else { page.into_whole_page() };
    let response = respond::page_or_fragment(context, solving.problem(), &page);
    respond::at_address(response, context.urls().puzzle_so_far(solving))
}

fn render_list(context: &Context, visitor: &Visitor, problem: Option<&Problem>) -> HttpResponse {
    let (ticks, today) = (visitor.ticks(), Day::at(clock::now()));
    let page = PuzzlesPage::new(context.words, context.urls(), ticks, today, problem);
    respond::page(context, problem, &page)
}
