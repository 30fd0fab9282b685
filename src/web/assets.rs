//! The files of `static/`, which the build names, compresses and puts inside the binary.

use super::encoding::Encoding;

pub struct Asset {
    /// Holds a hash of the content, so browsers can keep the file for good.
    pub name: &'static str,
    pub media_type: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

impl Asset {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().copied().find(|asset| asset.name == name)
    }

    pub fn bytes(&self, encoding: Encoding) -> &'static [u8] {
        match encoding {
            Encoding::Plain => self.plain,
            Encoding::Gzip => self.gzip,
            Encoding::Brotli => self.brotli,
        }
    }
}
