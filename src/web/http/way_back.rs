//! The field `back` of a link, which says where Back to play leads. That may be a private game or room, and people
//! pass addresses on. So it is encrypted, and opens only for the visitor who was given it.

use aes_gcm::{Aes256Gcm, Key, KeyInit, aead::Aead};
use sha2::{Digest, Sha256};

use crate::play::Id;

const NONCE_BYTES: usize = 12;

/// The nonce is a digest, so a page has the same links each time that it is drawn.
pub fn seal(visitor: Option<Id>, url: &str) -> String {
    let key = key(visitor);
    let nonce = &Sha256::digest([&key[..], url.as_bytes()].concat())[..NONCE_BYTES];
    let sealed = Aes256Gcm::new(&key).encrypt(nonce.into(), url.as_bytes()).unwrap_or_default();
    hex::encode([nonce, &sealed].concat())
}

pub fn open(visitor: Option<Id>, field: &str) -> Option<String> {
    let bytes = hex::decode(field).ok()?;
    let (nonce, sealed) = bytes.split_at_checked(NONCE_BYTES)?;
    String::from_utf8(Aes256Gcm::new(&key(visitor)).decrypt(nonce.into(), sealed).ok()?).ok()
}

/// Those who have no cookie share a key. Every private page gives its visitor one.
fn key(visitor: Option<Id>) -> Key<Aes256Gcm> {
    Sha256::digest(["way back ", visitor.as_ref().map_or("", Id::as_str)].concat())
}
