//! Names each asset by its content and compresses it, so that the server does neither.

use std::{
    error::Error,
    fmt::Write as _,
    fs,
    hash::{DefaultHasher, Hasher},
    io::Write as _,
    num::NonZeroU64,
    path::Path,
};

const JS: &str = "text/javascript; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SVG: &str = "image/svg+xml";

/// Constant, name, the files under `static/` that it is made of, and media type.
const ASSETS: [(&str, &str, &[&str], &str); 11] = [
    ("HTMX", "htmx.min.js", &["vendor/htmx.min.js"], JS),
    (
        "SCRIPT",
        "app.js",
        &["page.js", "status.js", "board.js", "aim.js", "presses.js", "keys.js"],
        JS,
    ),
    ("LIVE", "live.js", &["fetch.js", "live.js"], JS),
    ("SHARE", "share.js", &["share.js"], JS),
    ("QUEUE", "queue.js", &["fetch.js", "queue.js"], JS),
    ("BADGES", "badges.svg", &["badges.svg"], SVG),
    ("REVIEW", "review.js", &["analysis.js", "steps.js"], JS),
    ("STYLE", "style.css", &["page.css", "game.css", "plain-board.css", "board.css"], CSS),
    (
        "EXTRA_STYLE",
        "extra.css",
        &[
            "boards.css",
            "help.css",
            "online.css",
            "study.css",
            "lesson.css",
            "puzzle.css",
            "room.css",
            "rtl.css",
        ],
        CSS,
    ),
    ("ICON", "icon.svg", &["icon.svg"], SVG),
    ("ICONS", "icons.svg", &["icons.svg"], SVG),
];

/// The code of a constant for each asset, and of the list of them all.
pub fn constants(out_dir: &Path) -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=static");
    let mut code = String::new();
    for (constant, name, files, media_type) in ASSETS {
        let mut plain = Vec::new();
        for file in files {
            plain.extend(fs::read(Path::new("static").join(file))?);
        }
        let mut hasher = DefaultHasher::new();
        hasher.write(&plain);
        let (stem, extension) = name.rsplit_once('.').ok_or("an asset needs an extension")?;
        let name = format!("{stem}.{:08x}.{extension}", hasher.finish() as u32);

        // Further passes take seconds, and save next to nothing.
        let one_pass = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
        let mut gzip = Vec::new();
        zopfli::compress(one_pass, zopfli::Format::Gzip, &plain[..], &mut gzip)?;
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 18);
        brotli.write_all(&plain)?;

        write!(code, "pub const {constant}: &Asset = &Asset {{ ")?;
        write!(code, "name: {name:?}, media_type: {media_type:?}, ")?;
        let forms = [("plain", plain), ("gzip", gzip), ("brotli", brotli.into_inner())];
        for (field, bytes) in forms {
            let path = out_dir.join(format!("{constant}.{field}"));
            fs::write(&path, bytes)?;
            write!(code, "{field}: include_bytes!({path:?}), ")?;
        }
        code.push_str("};\n");
    }
    let all = ASSETS.map(|(constant, ..)| constant).join(", ");
    writeln!(code, "static ALL: &[&Asset] = &[{all}];")?;
    Ok(code)
}
