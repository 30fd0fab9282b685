//! Inviting somebody: the form that makes a link, and that link as text and as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use url::{Host, Url};

use crate::{play::NewBoard, web::urls::QueryFields};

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
pub struct Qr {
    /// Squares across, with the quiet margin of four on each side.
    pub width: i32,
    /// The dark squares, as an SVG path.
    pub path: String,
}

impl SharedLink {
    pub fn new(link: String) -> Self {
        Self { code: Qr::of(&link), is_for_this_machine: is_for_this_machine(&link), link }
    }
}

impl Qr {
    fn of(link: &str) -> Option<Self> {
        let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
        let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = squares.filter(|&(x, y)| code.get_module(x, y));
        let path = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1")).collect();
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
