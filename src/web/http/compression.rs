//! Compression. actix-web's own middleware makes event streams large.

use std::{
    cell::RefCell,
    io::{self, Write},
};

use actix_web::{
    HttpMessage, HttpRequest,
    http::header::{self, AcceptEncoding},
};
use flate2::{Compress, Compression, FlushCompress};

/// A reply that is shorter fits one packet as it is.
const SMALL_REPLY: usize = 1024;
/// A large board repeats itself so much that a longer look for matches is worth its time.
const LARGE_PAGE: usize = 32_768;

#[derive(Clone, Copy)]
pub enum Encoding {
    Plain,
    Gzip,
    Brotli,
}

impl Encoding {
    /// For what is compressed already.
    pub fn smallest(request: &HttpRequest) -> Self {
        Self::among(&[header::Encoding::brotli(), header::Encoding::gzip()], request)
    }

    /// For what is compressed each time. At that speed gzip makes a page about as small, and sooner.
    pub fn quickest(request: &HttpRequest) -> Self {
        match Self::among(&[header::Encoding::gzip()], request) {
            Self::Plain => Self::smallest(request),
            gzip => gzip,
        }
    }

    fn among(offered: &[header::Encoding], request: &HttpRequest) -> Self {
        let accepted = request.get_header::<AcceptEncoding>();
        match accepted.and_then(|accepted| accepted.negotiate(offered.iter())) {
            Some(header::Encoding::Known(header::ContentEncoding::Brotli)) => Self::Brotli,
            Some(header::Encoding::Known(header::ContentEncoding::Gzip)) => Self::Gzip,
            _ => Self::Plain,
        }
    }

    pub fn if_worth_it(self, length: usize) -> Self {
        if length < SMALL_REPLY { Self::Plain } else { self }
    }

    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Gzip => Some("gzip"),
            Self::Brotli => Some("br"),
        }
    }

    pub fn apply(self, text: String) -> Vec<u8> {
        let compressed = match self {
            Self::Plain => return text.into_bytes(),
            Self::Gzip => gzip(text.as_bytes()),
            Self::Brotli => brotli(text.as_bytes()),
        };
        compressed.expect("writing to memory cannot fail")
    }
}

fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    thread_local! {
        /// Each takes about 300 KB. One for every reply would leave holes in the memory between long-lived streams.
        static COMPRESSORS: RefCell<[Compress; 2]> =
            RefCell::new([2, 6].map(|level| Compress::new_gzip(Compression::new(level), 15)));
    }
    COMPRESSORS.with_borrow_mut(|compressors| {
        let compressor = &mut compressors[usize::from(bytes.len() > LARGE_PAGE)];
        compressor.reset();
        // More than the format can need, so that one call does it all.
        let mut packed = Vec::with_capacity(bytes.len() + bytes.len() / 8 + 64);
        compressor.compress_vec(bytes, &mut packed, FlushCompress::Finish)?;
        Ok(packed)
    })
}

fn brotli(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, 2, 17);
    encoder.write_all(bytes)?;
    Ok(encoder.into_inner())
}
