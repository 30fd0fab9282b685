//! The readers of the database rows of formats 1 and 2, whose fields are joined by dots. What a release stored must open
//! in every later one, so what these accept never changes. `tests/fixtures` has a sample of each.
//!
//! A database row is turned into JSON, and serde does the rest. So a row can gain a field without
//! any change here. The calls in each function are in the order of the fields.

use serde_json::{Value, json};

use super::fields::Fields;

pub fn online_match(text: &str) -> Option<Value> {
    read_whole(text, |fields| {
        let current = fields.match_state()?;
        let mut row = json!({
            "event": fields.text()?,
            "seats": {
                "x": fields.text()?,
                "o": fields.optional(Fields::text)?,
                "history": [{ "handovers": 0 }, { "handovers": 0 }],
                "refused_requests": 0,
                "requests_paused_until": 0,
            },
            // Format 1 does not say when the board changed, so every earlier form is stale.
            "game_began": current.version,
            "board_changed": current.version,
            "current": current,
        });
        row["current"]["early_end"] = json!(fields.optional(Fields::text)?);
        row["rematch_offer"] = json!(fields.optional(Fields::text)?);
        if fields.format == 2 {
            row["game_began"] = fields.count()?.into();
            row["board_changed"] = fields.count()?.into();
            let seats = &mut row["seats"];
            seats["history"] = json!([seat_history(fields)?, seat_history(fields)?]);
            seats["request"] = json!(fields.optional(seat_request)?);
            seats["refused_requests"] = fields.count()?.into();
            seats["requests_paused_until"] = fields.count()?.into();
            row["pairing"] = pairing(fields)?;
        }
        Some(row)
    })
}

fn seat_history(fields: &mut Fields<'_>) -> Option<Value> {
    Some(json!({ "last_holder": fields.optional(Fields::text)?, "handovers": fields.count()? }))
}

fn seat_request(fields: &mut Fields<'_>) -> Option<Value> {
    Some(json!({ "by": fields.text()?, "side": fields.text()?, "version": fields.count()? }))
}

fn pairing(fields: &mut Fields<'_>) -> Option<Value> {
    match fields.text() {
        None => Some(Value::Null),
        Some("strangers") => {
            let (is_extended, started_at) = (fields.flag()?, fields.count()?);
            let timer = json!({ "is_extended": is_extended, "started_at": started_at });
            Some(json!({ "strangers": { "paired_at": started_at, "timer": timer } }))
        }
        Some("room") => Some(json!({ "room": {
            "code": fields.text()?,
            "round": fields.count()?,
            "badges": [fields.optional(Fields::count)?, fields.optional(Fields::count)?],
            "first_result": fields.optional(Fields::text)?,
            "notice": fields.text()?,
        }})),
        Some(_) => None,
    }
}

pub fn room(text: &str) -> Option<Value> {
    read_whole(text, |fields| {
        Some(json!({
            "version": fields.count()?,
            "game": fields.text()?,
            "host": fields.text()?,
            "code": fields.text()?,
            "stage": fields.text()?,
            "round": fields.count()?,
            "is_locked": fields.flag()?,
            "removed": fields.list(Fields::text)?,
            "next_badge": fields.count()?,
            "guests": fields.list(guest)?,
        }))
    })
}

/// A queue was stored as a room with no host. Its guests who have a game need no ticket.
pub fn queue(text: &str) -> Option<Value> {
    read_whole(text, |fields| {
        let (version, game) = (fields.count()?, fields.text()?);
        fields.text().filter(|host| host.is_empty())?;
        let waiting = fields.list(guest)?.into_iter().filter(|guest| guest["match_id"].is_null());
        let ticket = |guest: Value| -> Value {
            json!({ "visitor": guest["id"], "present_until": guest["present_until"] })
        };
        let tickets: Vec<Value> = waiting.map(ticket).collect();
        Some(json!({ "version": version, "game": game, "tickets": tickets }))
    })
}

fn guest(fields: &mut Fields<'_>) -> Option<Value> {
    Some(json!({
        "id": fields.text()?,
        "badge": fields.count()?,
        "match_id": fields.optional(Fields::text)?,
        "side_balance": fields.number::<i64>()?,
        "points": fields.count()?,
        "opponents": fields.count()?,
        "byes": fields.count()?,
        "present_until": fields.count()?,
    }))
}

fn read_whole<T>(text: &str, read: impl FnOnce(&mut Fields<'_>) -> Option<T>) -> Option<T> {
    Fields::read_whole(text, 1..=2, read)
}
