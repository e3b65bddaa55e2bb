//! The walls round a program. Only Linux has all of them.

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
pub enum Wall {
    Files,
    Network,
    Memory,
    Disk,
}

impl Wall {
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

/// The walls that hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Walls(BTreeSet<Wall>);

static PROBED: OnceLock<Walls> = OnceLock::new();

impl Walls {
    /// Probes once for the whole process, in a folder that `folder` makes.
    pub(crate) fn probe(folder: impl FnOnce() -> io::Result<TempDir>) -> io::Result<Self> {
        if let Some(walls) = PROBED.get() {
            return Ok(walls.clone());
        }
        let walls = system::probe(folder()?.path())?;
        Ok(PROBED.get_or_init(|| walls).clone())
    }

    /// What [`Supervisor::walls`](crate::Supervisor::walls) found. Until then, none is known to hold.
    pub fn probed() -> Self {
        PROBED.get().cloned().unwrap_or_default()
    }

    /// Those of them that stand round a program so confined.
    #[must_use]
    pub fn round(mut self, confinement: &Confinement) -> Self {
        self.0.retain(|wall| wall.applies_to(confinement));
        self
    }

    /// Those that such a program should be behind and is not, of the two without which a
    /// stranger's program can do harm.
    pub fn gaps(&self, confinement: &Confinement) -> Vec<Wall> {
        let is_gap = |wall: &Wall| wall.applies_to(confinement) && !self.0.contains(wall);
        [Wall::Files, Wall::Network].into_iter().filter(is_gap).collect()
    }
}
