//! Matches of formats 1 to 3 kept a rematch and a request for a seat in fields of their own, and had no badges.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::play::{Badge, Id};

const OFFER_MS: u64 = 60 * 1000;

/// None if it is no such match.
pub fn upgrade(mut row: Value) -> Option<Value> {
    row.as_object().filter(|fields| !fields.contains_key("offers"))?;
    let (current, seats) = (&row["current"], &row["seats"]);
    let (version, request) = (current["version"].as_u64()?, &seats["request"]);
    let (mut open, mut pauses) = (Vec::new(), Vec::new());
    if let Some(side) = row["rematch_offer"].as_str() {
        // A stranger's timer began again with their offer. The version that first showed it is
        // not known, and any other than the request's will do.
        let made_at = row["pairing"]["strangers"]["timer"]["started_at"].as_u64();
        let version = version.saturating_sub((request["version"] == version).into());
        let lapses_at = made_at.map(|at| at.saturating_add(OFFER_MS));
        open.push(json!({ "proposal": "rematch", "side": side, "version": version, "lapses_at": lapses_at }));
    }
    if request.is_object() {
        open.push(json!({ "proposal": { "seat": request["by"] }, "side": request["side"], "version": request["version"] }));
    }
    if let refusals @ 1.. = seats["refused_requests"].as_u64()? {
        // Who was refused is not known.
        let (nobody, until) = (Id::derived(&[]), &seats["requests_paused_until"]);
        pauses.push(json!({ "proposal": { "seat": nobody }, "side": "x", "refusals": refusals, "until": until }));
    }
    let badges =
        Badge::for_players(Id::deserialize(&seats["x"]).ok()?, Id::deserialize(&seats["o"]).ok());
    let has_moves = !current["game"]["moves"].as_array()?.is_empty();
    let has_earlier_games = current["earlier_score"].as_object()?.values().any(|count| count != 0);
    let event = match row["event"].as_str()? {
        "ask" => "offer",
        "x-kept" => "o-declined",
        "o-kept" => "x-declined",
        same => same,
    };

    row["event"] = event.into();
    row["offers"] = json!({ "open": open, "pauses": pauses });
    row["badges"] = json!(badges);
    row["was_played"] = (has_moves || has_earlier_games).into();
    Some(row)
}
