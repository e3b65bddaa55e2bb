//! The engine and the judge as the web page calls them. Requests and answers cross as JSON, whose
//! types `web/src/protocol.ts` gives.

mod catalogue;
#[cfg(feature = "judge")]
mod check;
mod commands;
mod files;
mod output;
mod request;
mod screen;
mod session;
mod snapshots;
mod system;
