//! The wire, with no dependency. `serde_json` can take its place.
#![allow(dead_code, unused_macros)]

use std::collections::BTreeMap;
use std::fmt;

// These go to standard error, so they are free for debugging.
macro_rules! print { ($($all:tt)*) => { eprint!($($all)*) } }
macro_rules! println { ($($all:tt)*) => { eprintln!($($all)*) } }

pub fn serve(answer: fn(&Json) -> Json, migrate: fn(i64, &Json) -> Json) {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let request = read(&mut line.as_str());
        let reply = match &request["migrate"] {
            Json::Null => answer(&request),
            version => object([("state", migrate(version.integer(), &request["state"]))]),
        };
        std::println!("{reply}");
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    /// As it was written, so that no digit is lost.
    Number(String),
    Text(String),
    List(Vec<Json>),
    Object(BTreeMap<String, Json>),
}

pub fn object<'a>(entries: impl IntoIterator<Item = (&'a str, Json)>) -> Json {
    Json::Object(entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
}

/// Each gives zero, or nothing, for a value of another kind.
impl Json {
    pub fn integer(&self) -> i64 {
        if let Json::Number(number) = self { number.parse().unwrap_or(0) } else { 0 }
    }

    /// A `decimal` argument, exactly: as a count of its 18th place.
    pub fn units(&self) -> i128 {
        let Json::Number(number) = self else { return 0 };
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        format!("{whole}{fraction:0<18.18}").parse().unwrap_or(0)
    }

    pub fn of_units(units: i128) -> Json {
        let (sign, size, one) = (if units < 0 { "-" } else { "" }, units.unsigned_abs(), 10u128.pow(18));
        Json::Number(format!("{sign}{}.{:018}", size / one, size % one))
    }

    /// Rounded to about 16 digits.
    pub fn float(&self) -> f64 {
        if let Json::Number(number) = self { number.parse().unwrap_or(0.0) } else { 0.0 }
    }

    pub fn text(&self) -> &str {
        if let Json::Text(text) = self { text } else { "" }
    }

    pub fn items(&self) -> &[Json] {
        if let Json::List(items) = self { items } else { &[] }
    }
}

impl std::ops::Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        if let Json::Object(entries) = self { entries.get(key).unwrap_or(&Json::Null) } else { &Json::Null }
    }
}

macro_rules! json_from {
    ($($kind:ty => $make:expr),*) => {
        $(impl From<$kind> for Json { fn from(value: $kind) -> Json { $make(value) } })*
    };
}

json_from! {
    bool => Json::Bool,
    String => Json::Text,
    &str => |text: &str| Json::Text(text.to_owned()),
    i64 => |number: i64| Json::Number(number.to_string()),
    f64 => |number: f64| Json::Number(number.to_string())
}

impl<T: Into<Json>> From<Vec<T>> for Json {
    fn from(items: Vec<T>) -> Json {
        Json::List(items.into_iter().map(Into::into).collect())
    }
}

impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let escaped = |c: char| if c < ' ' || c == '"' || c == '\\' { format!("\\u{:04x}", c as u32) } else { c.into() };
        let entry = |(key, value): (&String, &Json)| format!("{}:{value}", Json::Text(key.clone()));
        match self {
            Json::Null => write!(out, "null"),
            Json::Bool(value) => write!(out, "{value}"),
            Json::Number(number) => write!(out, "{number}"),
            Json::Text(text) => write!(out, "\"{}\"", text.chars().map(escaped).collect::<String>()),
            Json::List(items) => write!(out, "[{}]", items.iter().map(Json::to_string).collect::<Vec<_>>().join(",")),
            Json::Object(entries) => write!(out, "{{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(",")),
        }
    }
}

fn take(rest: &mut &str, piece: &str) -> bool {
    rest.strip_prefix(piece).map(|after| *rest = after).is_some()
}

/// perim sends valid JSON, with no spaces between values.
fn read(rest: &mut &str) -> Json {
    let value = if take(rest, "{") {
        let mut entries = BTreeMap::new();
        while !take(rest, "}") {
            entries.insert(read(rest).text().to_owned(), read(rest));
        }
        Json::Object(entries)
    } else if take(rest, "[") {
        Json::List(std::iter::from_fn(|| (!take(rest, "]")).then(|| read(rest))).collect())
    } else if take(rest, "\"") {
        let (mut units, mut chars) = (Vec::new(), rest.chars());
        while let Some(c) = chars.next().filter(|&c| c != '"') {
            match (c == '\\').then(|| chars.next()).flatten() {
                Some('u') => units.extend(u16::from_str_radix(&String::from_iter(chars.by_ref().take(4)), 16)),
                Some(letter) => units.push("bfnrt".find(letter).map_or(letter as u16, |at| [8, 12, 10, 13, 9][at])),
                None => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
            }
        }
        *rest = chars.as_str();
        Json::Text(String::from_utf16_lossy(&units))
    } else {
        let word;
        (word, *rest) = rest.split_at(rest.find([',', ']', '}']).unwrap_or(rest.len()));
        match word {
            "null" => Json::Null,
            "true" | "false" => Json::Bool(word == "true"),
            number => Json::Number(number.to_owned()),
        }
    };
    _ = take(rest, ",") || take(rest, ":");
    value
}
