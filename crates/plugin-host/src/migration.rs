//! Brings a stored state to the layout that a plug-in has today.

use perim_api::host::ModuleError;
use perim_api::{Message, Refusal, msg, refuse};
use perim_engine::JsonState;
use serde_json::value::RawValue;

use crate::protocol::{Connection, QUERY_SEED, Response, cause_of};
use crate::schema::PROTOCOL;

pub fn is_blank(state: &RawValue) -> bool {
    state.get() == "null"
}

pub fn newer_state(module: &str, stored: u32, known: u32) -> Refusal {
    refuse!("state-newer", module, stored, known)
}

/// The state as the plug-in has it now, once its `look` has accepted that.
pub fn migrate(
    connection: &Connection,
    from: u32,
    state: &RawValue,
) -> Result<Box<RawValue>, Refusal> {
    let (module, to) = (connection.manifest.name, connection.manifest.state_version());
    if from == to || is_blank(state) {
        return Ok(state.to_owned());
    } else if from > to {
        return Err(newer_state(module, from, to));
    }
    let failed = |why: Message| refuse!("migration-failed", module, from, to, why);
    let accepted = |reply: Result<Response, ModuleError>| {
        let reply = reply.map_err(|error| failed(cause_of(error)))?;
        match &reply.error {
            Some(error) => Err(failed(cause_of(connection.refusal(error)))),
            None => Ok(reply),
        }
    };
    let request = format!(r#"{{"protocol":{PROTOCOL},"migrate":{from},"state":{}}}"#, state.get());
    let migrated = accepted(connection.send(&request, &[]))?.state.filter(|it| !is_blank(it));
    let migrated = migrated.ok_or_else(|| failed(msg!("migration-no-state")))?;
    if let Some(look) = &connection.manifest.schema.look {
        accepted(connection.ask(look.get_ref(), &migrated, QUERY_SEED))?;
    }
    Ok(migrated)
}

pub fn raw(stored: Option<&JsonState>) -> Box<RawValue> {
    let state = stored.and_then(|it| RawValue::from_string(it.json.clone()).ok());
    state.unwrap_or_else(|| RawValue::NULL.to_owned())
}

/// Whether a new release works with the stored state. Returns that state as the release has it.
pub fn try_out(connection: &Connection, stored: Option<&JsonState>) -> Result<JsonState, Refusal> {
    let version = connection.manifest.state_version();
    let state = migrate(connection, stored.map_or(version, |it| it.version), &raw(stored))?;
    // A state that needed no migration may be one in which `look` rightly refuses.
    if let Some(look) = &connection.manifest.schema.look
        && let Err(error) = connection.ask(look.get_ref(), &state, QUERY_SEED)
    {
        let module = connection.manifest.name;
        return Err(refuse!("upgrade-failed", module, why = cause_of(error)));
    }
    Ok(JsonState { version, json: state.get().to_owned() })
}
