//! Names each asset by its content and compresses it, so that the server does neither.

use std::{
    env,
    error::Error,
    fmt::Write as _,
    fs,
    hash::{DefaultHasher, Hasher},
    io::Write as _,
    path::Path,
};

/// Constant, file under `static/`, and media type.
const ASSETS: [(&str, &str, &str); 6] = [
    ("HTMX", "vendor/htmx.min.js", "text/javascript; charset=utf-8"),
    ("SCRIPT", "app.js", "text/javascript; charset=utf-8"),
    ("LIVE", "live.js", "text/javascript; charset=utf-8"),
    ("STYLE", "style.css", "text/css; charset=utf-8"),
    ("STUDY", "study.css", "text/css; charset=utf-8"),
    ("ICON", "icon.svg", "image/svg+xml"),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=static");
    let out_dir = env::var("OUT_DIR")?;
    let mut code = String::new();
    for (constant, file, media_type) in ASSETS {
        let mut text = fs::read_to_string(Path::new("static").join(file))?;
        if !file.starts_with("vendor/") {
            text = without_comments(&text);
        }
        let mut hasher = DefaultHasher::new();
        hasher.write(text.as_bytes());
        let name = file.trim_start_matches("vendor/");
        let (stem, extension) = name.rsplit_once('.').ok_or("an asset needs an extension")?;
        let name = format!("{stem}.{:08x}.{extension}", hasher.finish() as u32);

        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        gzip.write_all(text.as_bytes())?;
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 18);
        brotli.write_all(text.as_bytes())?;

        write!(code, "pub const {constant}: Asset = Asset {{ ")?;
        write!(code, "name: {name:?}, media_type: {media_type:?}, ")?;
        let forms = [
            ("plain", text.into_bytes()),
            ("gzip", gzip.finish()?),
            ("brotli", brotli.into_inner()),
        ];
        for (field, bytes) in forms {
            let path = Path::new(&out_dir).join(format!("{constant}.{field}"));
            fs::write(&path, bytes)?;
            write!(code, "{field}: include_bytes!({path:?}), ")?;
        }
        code.push_str("};\n");
    }
    let all = ASSETS.map(|(constant, ..)| constant).join(", ");
    writeln!(code, "static ALL: &[Asset] = &[{all}];")?;
    Ok(fs::write(Path::new(&out_dir).join("assets.rs"), code)?)
}

/// Drops indentation, blank lines and comments that have their lines to themselves.
fn without_comments(text: &str) -> String {
    let mut kept = String::new();
    let mut in_comment = false;
    for line in text.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            in_comment = !line.ends_with("*/");
        } else if !line.is_empty() && !line.starts_with("//") {
            kept.push_str(line);
            kept.push('\n');
        }
    }
    kept
}
