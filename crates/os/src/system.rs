//! Which system this is, for the few rules above this crate that depend on it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

impl System {
    pub const HERE: Self = cfg_select! {
        windows => Self::Windows,
        target_os = "macos" => Self::MacOs,
        _ => Self::Linux,
    };

    /// As its disks are usually formatted.
    pub fn ignores_case(self) -> bool {
        self != Self::Linux
    }
}
