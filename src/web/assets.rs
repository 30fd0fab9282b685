//! The files of `static/`, which the build names, compresses and puts inside the binary.

pub struct Asset {
    /// The path under `/static/`. It starts with a hash of all assets, so it can be cached for good.
    pub name: &'static str,
    pub media_type: &'static str,
    /// The modules that a script imports, directly or through others.
    pub imports: &'static [&'static Asset],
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
