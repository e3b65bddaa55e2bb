//! A system with no sandbox. A program gets its fixed environment, and its limits are watched.
//! On Windows its job object limits its memory.

use std::convert::Infallible;
use std::path::Path;
use std::{io, process};

use perim_run::Exceeded;

use super::Protections;
use crate::command::Command;
use crate::process::ProcessGroup;

pub struct Guard(Infallible);

impl Guard {
    pub fn exceeded(&self) -> Option<Exceeded> {
        match self.0 {}
    }

    #[cfg(target_os = "linux")]
    pub fn has_forked(&self) -> bool {
        match self.0 {}
    }

    pub fn asked_too_much_memory(&self) -> bool {
        match self.0 {}
    }

    pub fn was_denied_network(&self) -> bool {
        match self.0 {}
    }
}

pub struct Sandbox;

impl Sandbox {
    pub fn new(_: &Command, _writable: &Path, _terminal: Option<&Path>) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn spawn(
        &self,
        program: process::Command,
        command: &Command,
    ) -> io::Result<(ProcessGroup, Option<Guard>)> {
        Ok((ProcessGroup::spawn(program, command.group_limits())?, None))
    }

    #[cfg(target_os = "linux")]
    pub fn for_next_fork(
        &self,
        server: &Guard,
        _: &Command,
    ) -> io::Result<(Guard, Option<std::os::fd::OwnedFd>)> {
        match server.0 {}
    }
}

pub fn probe(_: &Path) -> io::Result<Protections> {
    cfg_select! {
        windows => {
            let holds = crate::process::is_memory_capped()?;
            Ok(Protections(holds.then_some(super::Protection::Memory).into_iter().collect()))
        }
        _ => Ok(Protections::default()),
    }
}

#[cfg(target_os = "linux")]
pub fn is_held(_: &Path) -> bool {
    false
}
