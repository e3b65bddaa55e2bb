//! Where a program runs: its folder, and the sandbox that is built round that and its terminal.

use std::io;
use std::path::Path;

use crate::command::{Command, Confinement};
use crate::sandbox::Sandbox;
use crate::scratch::Scratch;

pub struct Workspace {
    pub scratch: Scratch,
    /// `None` for a program that is unconfined.
    pub sandbox: Option<Sandbox>,
}

impl Workspace {
    /// A scratch folder is made in `root`.
    pub fn new(command: &Command, terminal: Option<&Path>, root: &Path) -> io::Result<Self> {
        let scratch = Scratch::prepare(&command.writable, root)?;
        let sandbox = match command.confinement {
            Confinement::Sandbox(_) => Some(Sandbox::new(command, &scratch.path, terminal)?),
            Confinement::Unconfined => None,
        };
        Ok(Self { scratch, sandbox })
    }
}
