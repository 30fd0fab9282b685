//! The build script. It prepares what the binary carries inside it.

mod assets;
mod catalogue;
mod words;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out_dir.join("assets.rs"), assets::constants(&out_dir)?)?;
    fs::write(out_dir.join("words.rs"), words::code()?)?;
    Ok(())
}
