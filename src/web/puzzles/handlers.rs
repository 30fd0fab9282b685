use actix_web::{HttpResponse, web::Path};
use serde::Deserialize;

use super::{
    attempt::{AttemptForm, AttemptState, Step},
    list_view::PuzzlesPage,
    view::PuzzlePage,
};
use crate::{
    engine::Priority,
    play::{Keyword, Preset},
    puzzle::{Day, Puzzle, PuzzleId, PuzzleSet, Tally},
    rules::Mark,
    web::{
        http::{Context, Engines, Form, FormRules, Metadata, Problem, Query, Visitor, respond},
        i18n::{Words, msg, paragraph},
        ui::Picture,
    },
};

impl FormRules for AttemptForm {
    const NEEDS_COOKIE: bool = false;
}

/// A date, or a set and a number, or nothing for today.
#[derive(Deserialize)]
pub struct PuzzlePath {
    date: Option<String>,
    set: Option<String>,
    number: Option<String>,
}

impl PuzzlePath {
    fn open(&self, context: &Context) -> Result<(PuzzleId, &'static Puzzle), Problem> {
        let (words, today) = (context.words, Day::at(context.now()));
        let no_such_puzzle = || Problem::not_found(words.no_such_puzzle());
        let name = match (&self.date, &self.set, &self.number) {
            (Some(date), ..) => PuzzleId::Daily(
                Day::read(date, Day::latest_at(context.now()))
                    .map_err(|why| Problem::not_found(words.bad_day(why)))?,
            ),
            (None, Some(set), Some(number)) => PuzzleId::Graded(
                PuzzleSet::from_word(set).ok_or_else(no_such_puzzle)?,
                number.parse().map_err(|_| no_such_puzzle())?,
            ),
            (None, Some(_), None) => return Err(no_such_puzzle()),
            (None, None, _) => PuzzleId::Daily(today),
        };
        Ok((name, name.puzzle().ok_or_else(no_such_puzzle)?))
    }
}

/// The visitor's own date, which only their script knows.
#[derive(Deserialize)]
pub struct TodayQuery {
    today: String,
}

pub async fn list(
    context: Context,
    visitor: Visitor,
    own: Option<Query<TodayQuery>>,
) -> HttpResponse {
    let (utc, latest) = (Day::at(context.now()), Day::latest_at(context.now()));
    let own = own.and_then(|Query(own)| Day::read(&own.today, latest).ok());
    // A date that is today nowhere comes from a clock that is wrong.
    let today = own.filter(|day| day.after() >= utc).unwrap_or(utc);
    context.describe(|words| {
        let metadata = Metadata::findable(
            &context,
            &context.urls().puzzles(),
            words.puzzles_title(),
            words.puzzles_description(),
        );
        metadata.picturing(&context, &Picture::sample_game(Preset::Four))
    });
    render_list(&context, &visitor, today, None)
}

pub async fn show(
    context: Context,
    engines: Engines,
    visitor: Visitor,
    path: Path<PuzzlePath>,
    Query(fields): Query<AttemptForm>,
) -> Result<HttpResponse, Problem> {
    Ok(match path.open(&context) {
        Ok(opened) => {
            context.describe(|words| metadata(&context, words, &path, opened));
            let state = judge(&context, &engines, opened, fields).await?;
            render(context, &visitor, &state)
        }
        Err(why) => render_list(&context, &visitor, Day::at(context.now()), Some(&why)),
    })
}

pub async fn act(
    context: Context,
    engines: Engines,
    visitor: Visitor,
    path: Path<PuzzlePath>,
    Form(fields): Form<AttemptForm>,
) -> Result<HttpResponse, Problem> {
    let state = judge(&context, &engines, path.open(&context)?, fields?).await?;
    note_step(&visitor, &state);
    if context.wants_fragment() || matches!(state.step, Step::Asked(_) | Step::Refused(_)) {
        return Ok(render(context, &visitor, &state));
    }
    Ok(respond::see_other(&context, context.urls().puzzle_step(&state)))
}

/// Nothing counts after the first solve, since the answer is known then.
fn note_step(visitor: &Visitor, state: &AttemptState) {
    let (name, kept) = (state.name, visitor.tallies().of(state.name));
    if visitor.solved().has(name) || kept.as_ref().is_some_and(Tally::is_final) {
        return;
    }
    let is_solved = matches!(state.step, Step::Played) && state.attempt.is_solved();
    if is_solved {
        visitor.keep_solved(visitor.solved().with(name));
    }
    // A count that has been lost is not begun again, since its line would claim too much.
    let Some(tally) = kept.or_else(|| (!visitor.has_tried(name)).then(Tally::default)) else {
        return;
    };
    if is_solved {
        visitor.note_tally(name, Tally { last: None, ..tally });
    } else if let Some(tally) = state.added_to(&tally) {
        visitor.note_tally(name, tally);
    }
}

/// It pictures the start, whatever moves the URL holds, and so gives no answer away.
fn metadata(
    context: &Context,
    words: Words,
    path: &PuzzlePath,
    (name, puzzle): (PuzzleId, &Puzzle),
) -> Metadata {
    let urls = context.urls();
    let url = if path.date.is_none() && path.set.is_none() {
        urls.daily_puzzle()
    } else {
        urls.puzzle(name)
    };
    let rules = puzzle.game.position().rules();
    let task = words.say(msg::PuzzleTask { count: puzzle.turns, side: words.side(rules, Mark::X) });
    let description = paragraph([words.puzzle_name(name), task, words.rules_of(rules)]);
    Metadata::findable(context, &url, words.puzzle_name(name), description)
        .picturing(context, &puzzle.game)
}

async fn judge(
    context: &Context,
    engines: &Engines,
    (name, puzzle): (PuzzleId, &'static Puzzle),
    fields: AttemptForm,
) -> Result<AttemptState, Problem> {
    let words = context.words;
    engines.run(Priority::Hint, move |_, _| AttemptState::read(words, name, puzzle, fields)).await
}

fn render(mut context: Context, visitor: &Visitor, state: &AttemptState) -> HttpResponse {
    let url = context.urls().puzzle_so_far(state);
    context.lead_back_to(Some(url.clone()));
    let tally = visitor.tallies().of(state.name);
    let (mut page, solved) =
        (PuzzlePage::new(context.words, context.urls(), state, tally), visitor.solved());
    if solved.has(state.name) {
        page = page.for_solver(solved, context.now(), &context.origin());
    }
    context.focus(page.last_pressed());
    respond::replace_url(respond::page_or_fragment(&context, state.problem(), &page), url)
}

fn render_list(
    context: &Context,
    visitor: &Visitor,
    today: Day,
    problem: Option<&Problem>,
) -> HttpResponse {
    let page = PuzzlesPage::new(context.words, context.urls(), visitor.solved(), today, problem);
    respond::page(context, problem, &page)
}
