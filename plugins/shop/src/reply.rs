//! The `data` of each reply.

use crate::{season, stall};

#[derive(serde::Serialize)]
#[serde(untagged)]
pub enum Reply {
    Stall(stall::reply::Reply),
    Season(season::reply::Snapshot),
}
