//! Stands in for `modes` on Windows, where no signal stops perim while the console is raw.

pub enum Takeover {
    Prompt,
    FullScreen,
}

pub struct Taken;

pub fn take(_: Takeover) -> Taken {
    Taken
}

impl Drop for Taken {
    fn drop(&mut self) {}
}

pub fn never_block_on_keys() {}
