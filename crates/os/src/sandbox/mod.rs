//! What confines a program. Only Linux has every protection.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod none;

use std::collections::BTreeSet;
use std::io;
use std::sync::OnceLock;

use serde::Serialize;
use tempfile::TempDir;

use crate::command::{Confinement, Permission};
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
use linux as system;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
use none as system;
#[cfg(target_os = "linux")]
pub use system::is_held;
pub use system::{Guard, Sandbox};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Protection {
    Files,
    Network,
    Memory,
    Disk,
}

impl Protection {
    pub fn id(self) -> &'static str {
        match self {
            Self::Files => "files",
            Self::Network => "network",
            Self::Memory => "memory",
            Self::Disk => "disk",
        }
    }

    fn applies_to(self, confinement: &Confinement) -> bool {
        match self {
            Self::Files | Self::Disk => !confinement.allows(Permission::Files),
            Self::Network => !confinement.allows(Permission::Network),
            Self::Memory => *confinement != Confinement::Unconfined,
        }
    }
}

/// The protections that hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Protections(BTreeSet<Protection>);

static PROBED: OnceLock<Protections> = OnceLock::new();

impl Protections {
    /// Probes once for the whole process, in a folder that `folder` makes.
    pub(crate) fn probe(folder: impl FnOnce() -> io::Result<TempDir>) -> io::Result<Self> {
        if let Some(protections) = PROBED.get() {
            return Ok(protections.clone());
        }
        let protections = system::probe(folder()?.path())?;
        Ok(PROBED.get_or_init(|| protections).clone())
    }

    /// What [`crate::Supervisor::protections`] found. Until then, none is known to hold.
    pub fn probed() -> Self {
        PROBED.get().cloned().unwrap_or_default()
    }

    /// Those of them that apply to a program so confined.
    #[must_use]
    pub fn applying_to(mut self, confinement: &Confinement) -> Self {
        self.0.retain(|protection| protection.applies_to(confinement));
        self
    }

    /// Those that should hold for such a program and do not, of the two without which a
    /// stranger's program can do harm.
    pub fn gaps(&self, confinement: &Confinement) -> Vec<Protection> {
        let is_gap = |protection: &Protection| {
            protection.applies_to(confinement) && !self.0.contains(protection)
        };
        [Protection::Files, Protection::Network].into_iter().filter(is_gap).collect()
    }
}
