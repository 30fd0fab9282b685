use askama::Template;
use qrcodegen::{QrCode, QrCodeEcc};
use url::{Host, Url};

/// The link to an online game, in every form that it can be passed on.
#[derive(Template)]
#[template(path = "invitation.html", whitespace = "suppress")]
pub struct InvitationView {
    link: String,
}

impl askama::filters::HtmlSafe for InvitationView {}

impl InvitationView {
    pub fn new(link: String) -> Self {
        Self { link }
    }

    fn is_for_this_machine(&self) -> bool {
        match Url::parse(&self.link).ok().as_ref().and_then(Url::host) {
            Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
            Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
            Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
            None => false,
        }
    }

    /// The QR code's width and its dark squares as an SVG path.
    fn code(&self) -> Option<(i32, String)> {
        let code = QrCode::encode_text(&self.link, QrCodeEcc::Low).ok()?;
        let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = squares.filter(|&(x, y)| code.get_module(x, y));
        Some((code.size(), dark.map(|(x, y)| format!("M{x} {y}h1v1h-1")).collect()))
    }
}
