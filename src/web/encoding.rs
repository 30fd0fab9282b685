//! Compression, chosen by what the browser accepts.

use std::io::{self, Write};

use actix_web::{HttpRequest, http::header::ACCEPT_ENCODING};

#[derive(Clone, Copy)]
pub enum Encoding {
    Plain,
    Gzip,
    Brotli,
}

impl Encoding {
    pub fn accepted_by(request: &HttpRequest) -> Self {
        let header = request.headers().get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
        let accepts = |encoding: &Self| -> bool {
            header.unwrap_or_default().split(',').any(|item| {
                let (name, weight) = item.split_once(';').unwrap_or((item, ""));
                let refused =
                    weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
                Some(name.trim()) == encoding.name() && !refused
            })
        };
        [Self::Brotli, Self::Gzip].into_iter().find(accepts).unwrap_or(Self::Plain)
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
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

fn brotli(bytes: &[u8]) -> io::Result<Vec<u8>> {
    // With a window of 16 bits or fewer, the crate picks a matcher that is twenty times slower.
    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, 5, 17);
    encoder.write_all(bytes)?;
    Ok(encoder.into_inner())
}
