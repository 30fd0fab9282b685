//! A field of a link that opens only for the visitor who was given it, since people pass addresses on. One is
//! `back`, which says where Back to play leads, and that may be a private game or room.

use aes_gcm::{Aes256Gcm, Key, KeyInit, aead::Aead};
use sha2::{Digest, Sha256};

use crate::play::Id;

const NONCE_BYTES: usize = 12;

/// The nonce is a digest, so a page has the same links each time that it is drawn.
pub fn seal(visitor: Option<Id>, text: &str) -> String {
    let key = key(visitor);
    let nonce = &Sha256::digest([&key[..], text.as_bytes()].concat())[..NONCE_BYTES];
    let sealed = Aes256Gcm::new(&key).encrypt(nonce.into(), text.as_bytes()).unwrap_or_default();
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
