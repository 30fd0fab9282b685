//! Prepares the files of `static/` for the binary: joins the style sheets, then hashes and
//! compresses everything, so that the server does none of it.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
    fmt::Write as _,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::Write as _,
    path::Path,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The text of each asset, by its path under `/static/{hash}/`.
type Assets = BTreeMap<String, String>;

/// The constant and the path of each file that a template names. Imported modules are found from
/// these, and need no line here.
const FILES: &[(&str, &str)] = &[
    ("HTMX", "vendor/htmx.min.js"),
    ("ARRIVAL", "ui/arrival.js"),
    ("SCRIPT", "ui/main.js"),
    ("LIVE", "live/main.js"),
    ("SHARE", "ui/share.js"),
    ("ONLINE", "online/main.js"),
    ("SOUND", "sound/main.js"),
    ("PUZZLES", "puzzles/own-day.js"),
    ("REVIEW", "review/main.js"),
    ("LESSON", "lesson/main.js"),
    ("LABELS", "rooms/labels.js"),
    ("ICON", "site/favicon.svg"),
    ("ICONS", "ui/icons.svg"),
    ("BADGES", "rooms/badges.svg"),
];

/// The constant, the path and the parts of each style sheet. Parts are joined in this order.
const STYLE_SHEETS: &[(&str, &str, &[&str])] =
    &[("STYLE", "style.css", FIRST_VISIT_STYLES), ("EXTRA_STYLE", "extra.css", EXTRA_STYLES)];

/// The spaces that a style sheet can do without. None of its strings may hold one of these.
const CSS_SPACES: [(&str, &str); 8] = [
    (" {\n", "{"),
    (";\n}", "}"),
    (";\n", ";"),
    ("}\n", "}"),
    (",\n", ","),
    (", ", ","),
    (": ", ":"),
    (" > ", ">"),
];

/// What a local game needs. Every page loads these, so they count towards a first visit.
const FIRST_VISIT_STYLES: &[&str] = &[
    "ui/base.css",
    "ui/page.css",
    "ui/button.css",
    "ui/confirm.css",
    "ui/second-tap.css",
    "ui/field.css",
    "ui/menu.css",
    "ui/more.css",
    "ui/picture.css",
    "ui/star.css",
    "ui/status.css",
    "ui/skip-links.css",
    "ui/move-list.css",
    "ui/board-plain.css",
    "ui/board.css",
    "ui/board-stones.css",
    "ui/board-ultimate.css",
    "ui/board-strike.css",
    "ui/board-motion.css",
    "ui/board-page.css",
    "local/cards.css",
    "local/levels.css",
    "local/offers.css",
    "live/banner.css",
    "game/score.css",
    "game/choices.css",
];

const EXTRA_STYLES: &[&str] = &[
    "ui/board-annotations.css",
    "ui/error.css",
    "ui/list.css",
    "live/wait.css",
    "ui/qr.css",
    "ui/settings.css",
    "ui/share.css",
    "ui/steps.css",
    "site/games.css",
    "site/help.css",
    "rulebook/rules.css",
    "online/game.css",
    "online/company.css",
    "online/invitation.css",
    "lobby/lobby.css",
    "review/review.css",
    "review/best-moves.css",
    "review/chart.css",
    "review/moves.css",
    "lesson/lesson.css",
    "lesson/tree.css",
    "puzzles/puzzle.css",
    "puzzles/crop.css",
    "puzzles/list.css",
    "puzzles/week.css",
    "rooms/room.css",
    "rooms/badge.css",
    "rooms/class.css",
    "rooms/code-field.css",
    "rooms/host.css",
    "rooms/standings.css",
    "rooms/tiles.css",
    "rooms/podium.css",
    "rooms/projector.css",
    "queue/queue.css",
];

/// The code of the list of all assets, and of a constant for each that a template names.
pub fn constants(out_dir: &Path) -> Result<String> {
    println!("cargo::rerun-if-changed=static");
    let assets = read_all()?;

    // One hash names the folder of all assets, so that relative imports work as they are written.
    let mut hasher = DefaultHasher::new();
    assets.hash(&mut hasher);
    let folder = format!("{:08x}", hasher.finish() as u32);

    let mut code = String::new();
    for (path, text) in &assets {
        let identifier = identifier(path);
        write!(code, "static {identifier}: Asset = Asset {{ name: \"{folder}/{path}\", ")?;
        write!(code, "media_type: {:?}, ", media_type(path)?)?;
        for (encoding, bytes) in encodings(text.as_bytes())? {
            let file = out_dir.join(format!("{identifier}.{encoding}"));
            fs::write(&file, bytes)?;
            write!(code, "{encoding}: include_bytes!({file:?}), ")?;
        }
        writeln!(code, "imports: {} }};", slice_of(&all_imports(path, text)?))?;
    }
    let style_sheets = STYLE_SHEETS.iter().map(|&(constant, path, _)| (constant, path));
    for (constant, path) in FILES.iter().copied().chain(style_sheets) {
        writeln!(code, "pub static {constant}: &Asset = &{};", identifier(path))?;
    }
    writeln!(code, "static ALL: &[&Asset] = {};", slice_of(assets.keys()))?;
    Ok(code)
}

fn read_all() -> Result<Assets> {
    let mut assets = Assets::new();
    for &(_, path) in FILES {
        let text = read(path)?;
        for import in all_imports(path, &text)? {
            assets.insert(import.clone(), read(&import)?);
        }
        assets.insert(path.to_owned(), text);
    }
    for &(_, path, parts) in STYLE_SHEETS {
        let mut sheet: String = parts.iter().map(|part| read(part)).collect::<Result<_>>()?;
        for (from, to) in CSS_SPACES {
            sheet = sheet.replace(from, to);
        }
        assets.insert(path.to_owned(), sheet);
    }
    Ok(assets)
}

fn read(path: &str) -> Result<String> {
    let path = format!("static/{path}");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let is_verbatim = path.starts_with("static/vendor/") || path.ends_with(".svg");
    Ok(if is_verbatim { text } else { strip_comments(&text) })
}

/// Drops indentation, blank lines, and the comments that begin a line. It knows nothing of strings,
/// so a string must not span lines.
fn strip_comments(source: &str) -> String {
    let mut stripped = String::new();
    let mut in_block_comment = false;
    for mut line in source.lines().map(str::trim) {
        if in_block_comment || line.starts_with("/*") {
            in_block_comment = !line.contains("*/");
            line = line.split_once("*/").map_or("", |(_, code)| code.trim());
        }
        if !line.is_empty() && !line.starts_with("//") {
            stripped.extend([&without_casts(line), "\n"]);
        }
    }
    stripped
}

/// Drops the JSDoc types inside a line.
fn without_casts(line: &str) -> String {
    let mut parts = line.split("/** @");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once("*/ ").map_or(part, |(_, code)| code));
    std::iter::once(first).chain(rest).collect()
}

/// The paths of the modules that a script imports, directly or through others.
fn all_imports(path: &str, text: &str) -> Result<BTreeSet<String>> {
    let mut found = BTreeSet::new();
    let mut unread = direct_imports(path, text);
    while let Some(import) = unread.pop() {
        if found.insert(import.clone()) {
            unread.extend(direct_imports(&import, &read(&import)?));
        }
    }
    Ok(found)
}

/// Scripts are one folder deep, so an import is `"./name.js"` or `"../folder/name.js"`.
fn direct_imports(path: &str, text: &str) -> Vec<String> {
    let folder = path.split_once('/').map_or("", |(folder, _)| folder);
    text.lines()
        .filter(|line| line.starts_with("import ") || line.contains("} from \""))
        .filter_map(|line| line.split('"').nth(1))
        .map(|specifier| match specifier.strip_prefix("./") {
            Some(name) => format!("{folder}/{name}"),
            None => specifier.trim_start_matches("../").to_owned(),
        })
        .collect()
}

fn media_type(path: &str) -> Result<&'static str> {
    match path.rsplit('.').next() {
        // A module is always read as UTF-8, and htmx takes the encoding of its page.
        Some("js") => Ok("text/javascript"),
        Some("css") => Ok("text/css; charset=utf-8"),
        Some("svg") => Ok("image/svg+xml"),
        _ => Err(format!("{path} has no known media type").into()),
    }
}

/// The bytes in each encoding, with the name of the field of `Asset` that holds them.
fn encodings(plain: &[u8]) -> Result<[(&'static str, Vec<u8>); 3]> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    gzip.write_all(plain)?;
    let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 18);
    brotli.write_all(plain)?;
    Ok([("plain", plain.to_vec()), ("gzip", gzip.finish()?), ("brotli", brotli.into_inner())])
}

/// `ui/main.js` becomes `UI_MAIN_JS`.
fn identifier(path: &str) -> String {
    path.to_uppercase().replace(['/', '.', '-'], "_")
}

/// The code of a `&[&Asset]`.
fn slice_of<'a>(paths: impl IntoIterator<Item = &'a String>) -> String {
    let references: Vec<_> =
        paths.into_iter().map(|path| format!("&{}", identifier(path))).collect();
    format!("&[{}]", references.join(", "))
}
