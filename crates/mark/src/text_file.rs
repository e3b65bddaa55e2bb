//! The files that a tutor writes or saves.

use std::path::Path;

use perim_api::refuse;
use perim_judge::{JudgeError, Result};
use perim_os::{file, shown};

pub struct TextFile {
    pub text: String,
    pub has_byte_order_mark: bool,
}

impl TextFile {
    /// In UTF-8, or whatever its byte-order mark says.
    pub fn read(path: &Path, limit_mib: u64) -> Result<Self> {
        let bytes = file::read_bytes(path, limit_mib).map_err(JudgeError::Unavailable)?;
        let not_utf8 = |line| refuse!("mark-file-not-utf8", path = shown(path), line);
        let text = file::decode(&bytes).map_err(not_utf8).map_err(JudgeError::Unavailable)?;
        Ok(Self { text, has_byte_order_mark: encoding_rs::Encoding::for_bom(&bytes).is_some() })
    }
}
