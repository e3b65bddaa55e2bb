//! What can be done now, as command lines.

use perim_api::play::Status;

use crate::season::content::Ware;
use crate::stall::content::CATALOG;
use crate::state::State;
use crate::{season, stall};

/// The legal moves, or else the ways to begin. A challenge takes the first.
pub fn actions(state: &State) -> Vec<String> {
    match (&state.season, state.status()) {
        (Some(it), Some(Status::Playing)) => season::choices::moves(it),
        (None, Some(Status::Playing)) => stall::choices::moves(&state.merchant),
        (_, Some(_)) => vec!["season".into(), "new".into()],
        (_, None) => ["season".into()]
            .into_iter()
            .chain(stall::choices::affordable(&state.merchant))
            .collect(),
    }
}

pub fn all(state: &State) -> Vec<String> {
    match state.season_under_way() {
        Some(it) => season::choices::moves(it).into_iter().chain(["market".into()]).collect(),
        None => stall::choices::all(&state.merchant),
    }
}

pub fn complete(state: &State, argument: &str) -> Vec<String> {
    let stocked = state.merchant.stock().lines().map(|line| line.name.to_string());
    match argument {
        "goods" | "name" if state.season_under_way().is_some() => {
            Ware::ALL.map(|ware| ware.name().into()).into()
        }
        "name" | "text" => stocked.collect(),
        "goods" => CATALOG.iter().map(|goods| goods.name.to_owned()).chain(stocked).collect(),
        _ => Vec::new(),
    }
}
