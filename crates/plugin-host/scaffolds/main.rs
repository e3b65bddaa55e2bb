#[macro_use]
mod wire;

use wire::{object, Json};

/// One request in, one reply out. Keep nothing between them but the state.
fn answer(request: &Json) -> Json {
    let portuguese = request["lang"].text() == "pt-BR";
    let before = request["state"].integer();
    let count = match request["command"].text() {
        "add" => before.saturating_add(request["args"]["amount"].integer()),
        "roll" => before.saturating_add(request["seed"].integer() % 6 + 1),
        _ => before,
    };
    if count < 0 {
        let message = if portuguese { "A contagem não pode ficar negativa." } else { "The count cannot go below zero." };
        return object([("error", object([("code", "negative".into()), ("message", message.into())]))]);
    }
    let label = if portuguese { "Contagem" } else { "Count" };
    let mut reply = vec![
        ("text", format!("{label}: {count}").into()),
        ("data", object([("count", count.into())])),
        ("score", count.into()),
        ("choices", vec!["add 1", "roll", "count"].into()),
    ];
    if count != before {
        reply.push(("state", count.into()));
    }
    object(reply)
}

/// A state of an earlier state_version, as today's rules have it.
fn migrate(version: i64, _state: &Json) -> Json {
    panic!("no migration from state_version {version}")
}

fn main() {
    wire::serve(answer, migrate);
}
