//! The files of `static/`, which the build names, compresses and puts inside the binary.

pub struct Asset {
    /// Holds a hash of the content, so browsers can keep the file for good.
    pub name: &'static str,
    pub media_type: &'static str,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

impl Asset {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().copied().find(|asset| asset.name == name)
    }
}
