//! The `data` of each reply.

use serde::Serialize;

use crate::rules::Walk;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Map { rows: Vec<String> },
    Walked(Walk),
    Hint { keys: String },
}

/// The `state` of `observe`.
#[derive(Serialize)]
pub struct Snapshot {
    pub rows: Vec<String>,
    pub steps: u32,
    pub mobs: u32,
}
