//! Every link of the site. `routes` has the other end of each.

use std::fmt::{Display, Write};

use askama::filters::Safe;

use super::{
    assets::{self, Asset},
    solving::{Solving, Step},
    study::{Reading, Source, Study},
};
use crate::{
    import::Imported,
    play::{Code, Id, Keyword, Match, Preset, Settings},
    puzzle::PuzzleId,
    rules::{Game, Rules, Square, write_moves},
};

/// Names and values for the end of an address, or for a form's hidden fields. None needs escaping.
pub type Fields = Vec<(&'static str, String)>;

pub struct Urls {
    /// What goes in front of every path: empty, or like `/ttt`.
    prefix: String,
    icons: String,
}

impl Urls {
    pub fn under(prefix: &str) -> Self {
        Self { prefix: prefix.to_owned(), icons: format!("{prefix}/static/{}", assets::ICONS.name) }
    }

    pub fn home(&self) -> String {
        self.to("/")
    }

    pub fn asset(&self, asset: &Asset) -> String {
        self.to("/static/") + asset.name
    }

    /// A page names it many times, and neither a prefix nor a file's name has anything to escape.
    pub fn icons(&self) -> Safe<&str> {
        Safe(&self.icons)
    }

    pub fn new_game(&self, settings: Settings) -> String {
        with_query(self.new_game_form(), &settings.to_query())
    }

    pub fn new_game_form(&self) -> String {
        self.to("/new")
    }

    /// The visitor's game, with a hint for as long as it has this version.
    pub fn hint(&self, version: u64) -> String {
        format!("{}?hint={version}", self.home())
    }

    /// The choice of games, for the settings of the board that is shown or else the visitor's own.
    pub fn boards(&self, shown: Option<Settings>) -> String {
        let mut fields = shown.map(Settings::to_query).unwrap_or_default();
        // Tells the default settings from none.
        if shown == Some(Settings::default()) {
            fields.push(("size", Rules::default().size().to_string()));
        }
        with_query(self.to("/boards"), &fields)
    }

    /// An address that a visitor has sent, if it is a path of this site, or else the front page.
    pub fn own(&self, address: &str) -> String {
        let is_plain = address.bytes().all(|c| c.is_ascii_graphic() && c != b'\\');
        if !is_plain || !address.starts_with('/') || address.starts_with("//") {
            return self.home();
        }
        match address.strip_prefix(&self.prefix) {
            Some(rest) if rest.is_empty() || rest.starts_with(['/', '?']) => address.to_owned(),
            // A proxy has taken the prefix off.
            _ => self.to(address),
        }
    }

    pub fn language_form(&self) -> String {
        self.to("/language")
    }

    pub fn help(&self) -> String {
        self.to("/help")
    }

    pub fn lobby(&self) -> String {
        self.to("/games")
    }

    /// An online game, or the visitor's own.
    pub fn game(&self, id: Option<Id>) -> String {
        id.map_or_else(|| self.home(), |id| self.to("/g/") + id.as_str())
    }

    /// A game, with focus in its move field.
    pub fn move_field(&self, id: Option<Id>) -> String {
        self.game(id) + "?typed=1"
    }

    /// The private link to a seat.
    pub fn seat(&self, id: Id, key: Id) -> String {
        format!("{}/{key}", self.own_seat(id))
    }

    /// The page that shows a player that link.
    pub fn own_seat(&self, id: Id) -> String {
        self.game(Some(id)) + "/seat"
    }

    pub fn after_spent_link(&self, id: Id) -> String {
        self.game(Some(id)) + "?spent=1"
    }

    /// A match's finished games, from the latest or from one with this number.
    pub fn series(&self, id: Id, from: Option<u64>) -> String {
        let fields = Vec::from_iter(from.map(|number| ("from", number.to_string())));
        with_query(self.game(Some(id)) + "/games", &fields)
    }

    /// The online game that a path of this site belongs to.
    pub fn game_in(path: &str) -> Option<Id> {
        path.split_once("/g/")?.1.split(['/', '?']).next()?.parse().ok()
    }

    pub fn events(&self, id: Id) -> String {
        self.game(Some(id)) + "/events"
    }

    pub fn wait(&self, id: Id, version: u64) -> String {
        format!("{}/wait?v={version}", self.game(Some(id)))
    }

    /// Where a room is opened, and its code is typed.
    pub fn rooms_form(&self) -> String {
        self.to("/rooms")
    }

    pub fn room(&self, code: Code) -> String {
        self.to("/r/") + code.as_str()
    }

    /// A guest's game of the latest round.
    pub fn room_game(&self, code: Code) -> String {
        self.room(code) + "/game"
    }

    pub fn room_events(&self, code: Code) -> String {
        self.room(code) + "/events"
    }

    pub fn room_wait(&self, code: Code, cue: u64) -> String {
        format!("{}/wait?v={cue}", self.room(code))
    }

    pub fn queue_form(&self) -> String {
        self.to("/queue")
    }

    pub fn queue(&self, game: Preset) -> String {
        self.to("/queue/") + game.word()
    }

    pub fn queue_wait(&self, game: Preset) -> String {
        self.queue(game) + "/wait"
    }

    pub fn review_form(&self) -> String {
        self.to("/review")
    }

    pub fn review(&self, settings: Settings, moves: &[Square]) -> String {
        with_query(self.review_form(), &game_fields(settings, moves))
    }

    /// The review of a match's game so far.
    pub fn review_of(&self, current: &Match, id: Option<Id>) -> String {
        let (game, Settings { level, side, rules, .. }) = (current.game(), current.settings());
        let settings = Settings { level, side, rules, ..Settings::default() };
        let mut fields = game_fields(settings.starting_with(game.starter()), game.played());
        fields.extend(source_fields(Source { tag: id.map(Id::tag), resigned: current.resigned() }));
        with_query(self.review_form(), &fields)
    }

    /// It opens where the puzzle began, since the moves before that were not the solver's.
    pub fn review_of_puzzle(&self, Solving { puzzle, attempt, .. }: &Solving) -> String {
        let mut fields = played_fields(&attempt.game);
        fields.push(("at", puzzle.game.cursor().to_string()));
        with_query(self.review_form(), &fields)
    }

    pub fn review_of_import(&self, Imported { game, letters, resigned }: &Imported) -> String {
        let settings = Settings { rules: game.position().rules(), ..Settings::default() };
        let source = Source { tag: None, resigned: *resigned };
        self.review_as_read(
            settings.starting_with(game.starter()),
            game.moves(),
            source,
            Reading(*letters),
        )
    }

    pub fn review_as_read(
        &self,
        settings: Settings,
        moves: &[Square],
        source: Source,
        reading: Reading,
    ) -> String {
        let mut fields = game_fields(settings, moves);
        fields.extend(source_fields(source).chain([("read", reading.word().to_owned())]));
        with_query(self.review_form(), &fields)
    }

    /// The same step again. It differs from the last, or a browser would not load it.
    pub fn analyse_more(&self, study: &Study, version: u64) -> String {
        let mut fields = step_fields(study, study.game.cursor());
        fields.extend(study.reading.map(|reading| ("read", reading.word().to_owned())));
        fields.push(("done", version.to_string()));
        with_query(self.review_form(), &fields)
    }

    /// The same step, with the moves' numbers shown if they are not, or else hidden.
    pub fn toggle_numbers(&self, study: &Study) -> String {
        let mut fields = step_fields(study, study.game.cursor());
        fields.retain(|&(name, _)| name != "numbers");
        fields.extend((!study.shows_numbers).then(|| ("numbers", "1".to_owned())));
        with_query(self.review_form(), &fields)
    }

    /// A step of a study's line.
    pub fn review_step(&self, study: &Study, cursor: usize) -> String {
        with_query(self.review_form(), &step_fields(study, cursor))
    }

    /// The step at which a study's line left its game.
    pub fn review_fork(&self, study: &Study) -> Option<String> {
        let mut fields = game_fields(study.settings, &study.left);
        fields.extend(source_fields(study.source));
        fields.push(("at", study.fork()?.to_string()));
        Some(with_query(self.review_form(), &fields))
    }

    pub fn lesson_example(&self) -> String {
        self.to("/minimax?moves=a1,b2,c3,c1")
    }

    pub fn lesson_form(&self) -> String {
        self.to("/minimax")
    }

    pub fn lesson(&self, settings: Settings, moves: &[Square]) -> String {
        with_query(self.lesson_form(), &game_fields(settings, moves))
    }

    pub fn puzzles(&self) -> String {
        self.to("/puzzles")
    }

    pub fn todays_puzzle(&self) -> String {
        self.to("/puzzle")
    }

    pub fn puzzle(&self, name: PuzzleId) -> String {
        match name {
            PuzzleId::Daily(day) => format!("{}/{day}", self.todays_puzzle()),
            PuzzleId::Graded(set, number) => format!("{}/{}/{number}", self.puzzles(), set.word()),
        }
    }

    /// An attempt as it stands.
    pub fn puzzle_so_far(&self, solving: &Solving) -> String {
        with_query(self.puzzle(solving.name), &attempt_fields(solving))
    }

    /// An attempt with its last step, which a page that loads has to take again in order to tell it.
    pub fn puzzle_step(&self, solving: &Solving) -> String {
        let mut fields = attempt_fields(solving);
        match solving.step {
            Step::Failed(failure) => fields.push(("cell", failure.square.to_string())),
            Step::Hinted(_) => fields.push(("hint", "1".to_owned())),
            _ => {}
        }
        fields.extend(solving.typed.as_ref().map(|_| ("typed", "1".to_owned())));
        with_query(self.puzzle(solving.name), &fields)
    }

    /// The starts of the addresses that are private, or that link to others without end.
    pub fn not_for_crawlers(&self) -> [String; 9] {
        [
            "/review",
            "/minimax?",
            "/new?",
            "/boards?",
            "/g/",
            "/r/",
            "/queue/",
            "/puzzle/",
            "/puzzles/",
        ]
        .map(|path| self.to(path))
    }

    fn to(&self, path: &str) -> String {
        [&self.prefix, path].concat()
    }
}

/// An address that puts focus on an element, as a plain page needs after a press.
pub fn focusing(address: &str, id: impl Display) -> String {
    format!("{address}#{id}")
}

/// A study's whole line, at one of its steps.
pub fn step_fields(study: &Study, cursor: usize) -> Fields {
    let mut fields = game_fields(study.settings, study.game.moves());
    fields.extend(source_fields(study.source));
    fields.extend(study.shows_numbers.then(|| ("numbers", "1".to_owned())));
    if cursor < study.game.moves().len() {
        fields.push(("at", cursor.to_string()));
    }
    if !study.left.is_empty() {
        fields.push(("game", write_moves(&study.left)));
    }
    fields
}

pub fn attempt_fields(solving: &Solving) -> Fields {
    let counts = [("slips", solving.slips), ("hints", solving.hints)];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    let texts = [("line", write_moves(&solving.attempt.line)), ("counted", solving.step.counted())];
    let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
    texts.chain(counts.map(|(name, count)| (name, count.to_string()))).collect()
}

/// A game as the query of its review.
pub fn review_query(game: &Game) -> String {
    with_query(String::new(), &played_fields(game)).split_off(1)
}

fn played_fields(game: &Game) -> Fields {
    let settings = Settings { rules: game.position().rules(), ..Settings::default() };
    game_fields(settings.starting_with(game.starter()), game.played())
}

fn source_fields(source: Source) -> impl Iterator<Item = (&'static str, String)> {
    let resigned = source.resigned.map(|side| ("resigned", side.word().to_owned()));
    resigned.into_iter().chain(source.tag.map(|tag| ("match", tag.to_string())))
}

fn game_fields(settings: Settings, moves: &[Square]) -> Fields {
    let mut fields = settings.to_query();
    fields.push(("moves", write_moves(moves)));
    fields
}

fn with_query(mut address: String, fields: &Fields) -> String {
    for (index, (name, value)) in fields.iter().enumerate() {
        let joiner = if index == 0 { '?' } else { '&' };
        write!(address, "{joiner}{name}={value}").expect("a string takes any text");
    }
    address
}
