//! Reading back a row of a content table.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
struct Named {
    name: String,
}

/// A save holds the row's position. An export holds its facts, of which the name is what counts.
pub fn read<'de, D: Deserializer<'de>>(from: D, names: &[&str]) -> Result<u8, D::Error> {
    let row = if from.is_human_readable() {
        let Named { name } = Named::deserialize(from)?;
        names.iter().position(|known| *known == name)
    } else {
        Some(u8::deserialize(from)?.into()).filter(|&row| row < names.len())
    };
    row.map(|row| row as u8).ok_or_else(|| Error::custom("an unknown card"))
}
