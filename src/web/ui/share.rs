//! Inviting somebody: the form that makes a link, and that link as text and as a QR code.

use std::sync::LazyLock;

use qrcodegen::{QrCode, QrCodeEcc};
use url::{Host, Url};

use crate::{cache::Cache, play::NewBoard, web::urls::QueryFields};

/// The host name comes from the request, and the cost of a code grows faster than its text.
const MAX_QR_BYTES: usize = 256;
/// A room's page is drawn again after every move, with the same code.
static QR_CODES: LazyLock<Cache<Option<Qr>>> = LazyLock::new(|| Cache::holding(1000));

/// The hidden fields of a form that invites a friend.
pub struct InviteForm {
    pub fields: QueryFields,
}

impl InviteForm {
    pub fn new(board: &NewBoard) -> Self {
        Self {
            fields: vec![("new", board.to_form_value()), ("once", fastrand::u64(..).to_string())],
        }
    }
}

/// A link to an online game, in every form that it can be passed on.
pub struct SharedLink {
    pub link: String,
    /// None for a link that is too long for one.
    pub code: Option<Qr>,
    pub is_for_this_machine: bool,
}

/// A QR code.
#[derive(Clone)]
pub struct Qr {
    /// Squares across, with the quiet margin of four on each side.
    pub width: i32,
    /// The dark squares, as an SVG path.
    pub path: String,
}

impl SharedLink {
    pub fn new(link: String) -> Self {
        let code = QR_CODES.get_or_compute(&link, || Qr::of(&link));
        Self { code, is_for_this_machine: is_for_this_machine(&link), link }
    }
}

impl Qr {
    fn of(link: &str) -> Option<Self> {
        if link.len() > MAX_QR_BYTES {
            return None;
        }
        let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            // One rectangle for each run of dark squares. A square past the edge is light.
            let mut run = 0;
            for x in 0..=code.size() {
                if code.get_module(x, y) {
                    run += 1;
                } else if run > 0 {
                    path += &format!("M{x} {y}h-{run}v1h{run}");
                    run = 0;
                }
            }
        }
        Some(Self { width: code.size() + 8, path })
    }
}

fn is_for_this_machine(link: &str) -> bool {
    match Url::parse(link).ok().as_ref().and_then(Url::host) {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        None => false,
    }
}
