//! A whole page with compression, which is what every move costs with script off, beside `/healthz`.

use crate::{
    client::{Connection, Visitor},
    moves::load,
    process::Server,
};

const ROUNDS: usize = 5;

pub async fn run() {
    let site = Server::site();
    let health = ["GET /healthz HTTP/1.1\r\nhost: bench\r\n\r\n".to_owned()];
    let mut connection = Connection::open(&site.address).await;
    let mut visitor = Visitor::arrive(&mut connection, 0).await;
    visitor = visitor.after(connection.send(&visitor.post("/", "v=0&cell=a1")).await);
    println!("A whole 3×3 page, after a move");
    for accepted in ["gzip, deflate", "gzip, deflate, br, zstd"] {
        let page = [visitor.get_page("/", accepted)];
        let mut ratios = Vec::new();
        for _ in 0..ROUNDS {
            let (health_rate, _) = load(&site, &health, 100_000).await;
            let (rate, _) = load(&site, &page, 30_000).await;
            ratios.push(rate / health_rate);
        }
        ratios.sort_by(f64::total_cmp);
        let median = ratios[ROUNDS / 2];
        println!("  accepting {accepted}: median {median:.2} of /healthz's rate, of {ratios:.2?}");
    }
}
