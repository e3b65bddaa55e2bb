//! Stands in for `modes` on Windows, where no signal stops perim while the console is raw.

pub enum TerminalMode {
    Prompt,
    FullScreen,
}

pub struct ModeGuard;

pub fn take(_: TerminalMode) -> ModeGuard {
    ModeGuard
}

impl Drop for ModeGuard {
    fn drop(&mut self) {}
}

pub fn never_block_on_keys() {}
